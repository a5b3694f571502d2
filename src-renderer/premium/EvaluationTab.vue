<script setup lang="ts">
import { SAMPLES } from '#figures/catalogue/premium'
import type { Forecasts } from '#figures/catalogue/strategies'
import { computed, ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import LinesChoice from './LinesChoice.vue'
import MonthChart from './MonthChart.vue'

const props = defineProps<{ forecasts: Forecasts }>()
const sample = ref<keyof typeof SAMPLES>('full')
const combinations = ref(false)
const samples = computed(() =>
  [...new Set(props.forecasts.evaluation.scores.map((one) => one.sample))].map((value) => ({
    value,
    title: SAMPLES[value],
  })),
)
</script>

<template>
  <FigureCard name="forecastScores" :args="{ sample }">
    <template #actions
      ><SegmentedChoice v-model="sample" label="Sample" :options="samples"
    /></template>
  </FigureCard>
  <MonthChart name="forecastGains" :args="{ combinations }">
    <LinesChoice v-if="forecasts.source !== 'none'" v-model="combinations" />
  </MonthChart>
  <MonthChart name="forecastGains" :args="{ combinations, rolling: true }" />
  <FigureCard name="nasComparisons" />
</template>
