<script setup lang="ts">
import { computed } from 'vue'
import type { TimeChartSpec } from '../charts/time-chart'
import TimeChartCard from '../charts/TimeChartCard.vue'
import { useProject } from '../shell/project'
import type { Forecasts } from './models'
import { usePremium } from './store'

/** A chart over the forecast months, unless it is given others. A click opens the month. */
const props = defineProps<{
  forecasts: Forecasts
  spec: Omit<TimeChartSpec, 'periods'> & { months?: { month: string; recession: boolean | null }[] }
}>()
const project = useProject()
const premium = usePremium()
const calendar = computed(() => {
  const months = props.spec.months ?? props.forecasts.months
  return {
    periods: months.map(({ month }) => month),
    recessions: months.filter(({ recession }) => recession).map(({ month }) => month),
  }
})
const source = computed(() => {
  const { marketSeries, description, months } = props.forecasts
  const lastHindsight = months.findLast(({ hindsight }) => hindsight)?.month
  return [
    project.status?.simulated && 'Simulated data.',
    `Sources: ${marketSeries}; ${description}.`,
    lastHindsight && `NAS is tuned with hindsight to ${lastHindsight}.`,
  ]
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <TimeChartCard
    :spec="{ ...spec, ...calendar }"
    :source="source"
    :selected="premium.month"
    @pick="premium.month = $event"
  >
    <template #actions><slot /></template>
  </TimeChartCard>
</template>
