<script setup lang="ts">
import type { Forecasts } from '#figures/catalogue/strategies'
import MonthChart from './MonthChart.vue'

const SHOWN = ['index', 'weights', 'breadth', 'dispersion', 'disagreement'] as const

defineProps<{ forecasts: Forecasts }>()
</script>

<template>
  <MonthChart v-for="show in SHOWN" :key="show" name="attention" :args="{ show }" />
</template>
