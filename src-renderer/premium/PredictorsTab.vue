<script setup lang="ts">
import { rankPredictors } from '#figures/catalogue/premium'
import { predictorTitle, type Forecasts } from '#figures/catalogue/strategies'
import { ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import MonthChart from './MonthChart.vue'

const ORDERS = [
  { value: 'selection', title: 'By selection' },
  { value: 'importance', title: 'By importance' },
]

const props = defineProps<{ forecasts: Forecasts }>()
const order = ref('selection')
const shown = ref(rankPredictors(props.forecasts)[0].name)
</script>

<template>
  <MonthChart name="predictor" :args="{ name: shown }">
    <select v-model="shown" aria-label="Predictor">
      <option
        v-for="name in forecasts.predictors.map((one) => one.name).sort()"
        :key="name"
        :value="name"
      >
        {{ predictorTitle(name) }}
      </option>
    </select>
  </MonthChart>
  <FigureCard
    name="predictors"
    :args="{ byImportance: order === 'importance' }"
    :open="(name) => (shown = name)"
  >
    <template #actions
      ><SegmentedChoice v-model="order" label="Order" :options="ORDERS"
    /></template>
  </FigureCard>
  <MonthChart name="attention" :args="{ show: 'selected' }" />
</template>
