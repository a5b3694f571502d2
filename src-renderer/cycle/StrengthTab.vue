<script setup lang="ts">
import type { Narrative } from '../../src-main/api/types'
import { ask, useQuery } from '../shell/query'
import QuarterChart from './QuarterChart.vue'
import { useCycle } from './store'

const MEASURES = ['decisiveness', 'margin', 'sharpness', 'classes', 'topics'] as const

defineProps<{ narrative: Narrative }>()

const cycle = useCycle()
const own = useQuery(() => ask('strength', cycle.rule))
</script>

<template>
  <div v-if="own?.length" class="pairs">
    <QuarterChart
      v-for="measure in MEASURES"
      :key="measure"
      :class="{ whole: measure === 'topics' }"
      name="strength"
      :args="{ rule: cycle.rule, measure }"
    />
  </div>
  <p v-else-if="own" class="card empty">Update the narration to measure its strength.</p>
</template>
