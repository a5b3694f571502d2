<script setup lang="ts">
import { computed } from 'vue'
import ChartCard from './ChartCard.vue'
import { shadingNote, timeChart, timeTable, type TimeChartSpec } from './time-chart'

const props = defineProps<{ spec: TimeChartSpec; source: string; selected?: string }>()
const emit = defineEmits<{ pick: [period: string] }>()

const option = computed(() => timeChart(props.spec, props.selected))
</script>

<template>
  <ChartCard
    :title="spec.title"
    :subtitle="spec.subtitle"
    :source="shadingNote(spec) + source"
    :option="option"
    :table="() => timeTable(spec)"
    @pick="emit('pick', spec.periods[$event])"
  >
    <template #actions><slot name="actions" /></template>
  </ChartCard>
</template>
