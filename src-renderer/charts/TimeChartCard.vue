<script setup lang="ts">
import { computed } from 'vue'
import { fileName } from '../ui/format'
import SaveTableButton from '../ui/SaveTableButton.vue'
import BaseChart from './BaseChart.vue'
import ImageButtons from './ImageButtons.vue'
import { timeChart, timeChartPicture, type TimeChartSpec } from './time-chart'

const PICTURE = { width: 1000, height: 480 }

const props = defineProps<{ spec: TimeChartSpec; source: string; selected?: string }>()
const emit = defineEmits<{ pick: [month: string] }>()
const option = computed(() => timeChart(props.spec, props.selected))
const footnote = computed(
  () =>
    `${props.spec.months.some(({ recession }) => recession) ? 'Recessions are shaded. ' : ''}${props.source}`,
)
const table = () => ({
  columns: ['month', ...props.spec.lines.map(({ name }) => name)],
  rows: props.spec.months.map(({ month }, t) => [
    month,
    ...props.spec.lines.map(({ values }) => values[t] ?? null),
  ]),
})
</script>

<template>
  <section class="card" :aria-label="spec.title">
    <header>
      <h2>{{ spec.title }}</h2>
      <slot name="actions" />
      <ImageButtons
        :name="fileName(spec.title)"
        :size="PICTURE"
        :option="() => timeChartPicture(spec, footnote)"
      />
      <SaveTableButton :title="spec.title" :table="table" />
    </header>
    <p class="muted">{{ spec.subtitle }}</p>
    <BaseChart class="chart" :option="option" @pick="emit('pick', spec.months[$event].month)" />
    <p class="note">{{ footnote }}</p>
  </section>
</template>

<style scoped>
.card > header {
  margin-bottom: 0;
}
.muted {
  margin-bottom: 6px;
  font-size: 12px;
}
.chart {
  height: 220px;
}
</style>
