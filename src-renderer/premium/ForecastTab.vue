<script setup lang="ts">
import type { Forecasts } from '#figures/catalogue/strategies'
import LiveMonth from './LiveMonth.vue'
import MonthChart from './MonthChart.vue'

defineProps<{ forecasts: Forecasts }>()
</script>

<template>
  <LiveMonth />
  <MonthChart name="premiumChart" />
  <MonthChart name="premiumChart" :args="{ parts: true }" />
</template>
