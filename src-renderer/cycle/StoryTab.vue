<script setup lang="ts">
import { computed } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import CycleChart from './CycleChart.vue'
import QuarterPanel from './QuarterPanel.vue'
import { useCycle } from './store'

const props = defineProps<{ narrative: Narrative }>()

const cycle = useCycle()
const selected = computed(() => {
  const index = props.narrative.quarters.findIndex(({ quarter }) => quarter === cycle.quarter)
  return index < 0 ? props.narrative.quarters.length - 1 : index
})

const drawn = computed(() => {
  const { whatIf } = cycle
  if (!whatIf?.split) return props.narrative
  const { quarters } = props.narrative
  const story = {
    ...whatIf,
    headline: whatIf.title,
    lead: `What if: ${whatIf.title || whatIf.opening}`,
    sentences: [],
  }
  const changed = { ...quarters[selected.value], realTime: whatIf.split, stories: [story] }
  return { ...props.narrative, quarters: quarters.with(selected.value, changed) }
})

function select(index: number) {
  if (index in props.narrative.quarters) cycle.quarter = props.narrative.quarters[index].quarter
}
</script>

<template>
  <div class="beside-panel">
    <CycleChart :narrative="drawn" :selected="selected" @select="select" />
    <QuarterPanel :narrative="narrative" :selected="selected" @select="select" />
  </div>
</template>
