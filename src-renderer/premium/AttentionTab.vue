<script setup lang="ts">
import { computed } from 'vue'
import { BASE_MODELS, lineOf, type Forecasts } from './models'
import MonthChart from './MonthChart.vue'

const PARTS = [
  { part: 'breadth', title: 'Breadth', subtitle: 'How many predictors the linear models select' },
  {
    part: 'dispersion',
    title: 'Dispersion',
    subtitle: 'How evenly the forest spreads its importance',
  },
  {
    part: 'disagreement',
    title: 'Disagreement',
    subtitle: 'How far apart the three forecasts are',
  },
] as const

const props = defineProps<{ forecasts: Forecasts }>()
const states = computed(() => props.forecasts.months.map(({ narrative }) => narrative!))
</script>

<template>
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'The Narrative Attention Index',
      subtitle: 'The mean of the three standardised parts below',
      lines: [
        {
          name: 'Attention',
          colour: 'ink',
          values: states.map(({ attention }) => attention.index),
        },
      ],
      digits: 2,
    }"
  />
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'The weights that NAS gives the models',
      subtitle: 'Per cent',
      lines: BASE_MODELS.map((model, k) =>
        lineOf(
          model,
          states.map(({ nas }) => 100 * nas.weights[k]),
        ),
      ),
      digits: 1,
      shares: true,
    }"
  />
  <MonthChart
    v-for="{ part, title, subtitle } in PARTS"
    :key="part"
    :forecasts="forecasts"
    :spec="{
      title,
      subtitle: `${subtitle}, in standard deviations from the mean so far`,
      lines: [
        {
          name: title,
          colour: 'muted',
          values: states.map(({ attention }) => attention.standardised[part]),
        },
      ],
      digits: 2,
    }"
  />
</template>
