<script setup lang="ts">
import type { Narrative } from '../../src-main/api/types'
import { ask, useQuery } from '../shell/query'
import QuarterChart from './QuarterChart.vue'
import { useCycle } from './store'

defineProps<{ narrative: Narrative }>()

const cycle = useCycle()
const compared = useQuery(() => ask('comparisons', cycle.rule))
</script>

<template>
  <div v-if="compared" class="pairs">
    <QuarterChart
      class="whole"
      name="comparison"
      :args="{ rule: cycle.rule, against: 'filters' }"
    />
    <QuarterChart name="comparison" :args="{ rule: cycle.rule, against: 'smoothed' }" />
    <QuarterChart name="comparison" :args="{ rule: cycle.rule, against: 'sentiment' }" />
    <QuarterChart
      v-for="{ name } in compared.shocks"
      :key="name"
      name="bounds"
      :args="{ rule: cycle.rule, shock: name }"
    />
    <p v-if="compared.failure" class="caution whole">
      There are no bounds, as the factor model cannot be fitted to the whole sample.
      {{ compared.failure }}
    </p>
  </div>
</template>
