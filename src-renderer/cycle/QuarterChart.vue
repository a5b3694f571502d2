<script setup lang="ts">
import { computed } from 'vue'
import type { TimeChartSpec } from '../charts/time-chart'
import TimeChartCard from '../charts/TimeChartCard.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import { useCycle } from './store'

/** A chart over quarters. A click opens the quarter's story. */
const props = withDefaults(defineProps<{ spec: TimeChartSpec; note?: string }>(), { note: '' })

const project = useProject()
const cycle = useCycle()
const recessions = useQuery(() => host.query('recessions'))
const shaded = computed(() => ({
  ...props.spec,
  recessions: recessions.value?.quarters,
  trainEnd: project.status?.trainEnd ?? undefined,
}))
</script>

<template>
  <TimeChartCard
    :spec="shaded"
    :source="(project.status?.simulated ? 'Simulated data. ' : '') + note"
    @pick="cycle.show('story', $event)"
  >
    <template #actions><slot /></template>
  </TimeChartCard>
</template>
