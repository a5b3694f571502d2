<script setup lang="ts">
import { computed } from 'vue'
import type { ModelName } from '../../src-main/api/types'
import LiveMonth from './LiveMonth.vue'
import { BASE_MODELS, inPercent, lineOf, type Forecasts } from './models'
import MonthChart from './MonthChart.vue'

const props = defineProps<{ forecasts: Forecasts }>()
const linesOf = (models: ModelName[]) =>
  models.map((model) =>
    lineOf(
      model,
      props.forecasts.months.map((one) => inPercent(one.forecasts[model])),
    ),
  )
const units = { subtitle: 'Excess return, per cent a month', digits: 2 }
const hasPredictors = computed(() => props.forecasts.source !== 'none')
</script>

<template>
  <LiveMonth :forecasts="forecasts" />
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      ...units,
      title: 'The forecast premium',
      lines: linesOf(['ha', hasPredictors ? 'nas' : 'ar']),
    }"
  />
  <MonthChart
    v-if="hasPredictors"
    :forecasts="forecasts"
    :spec="{
      ...units,
      title: 'The three forecasts that NAS combines',
      lines: linesOf([...BASE_MODELS]),
    }"
  />
</template>
