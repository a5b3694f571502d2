<script setup lang="ts">
import type { Forecasts } from '#figures/catalogue/strategies'
import FigureCard from '../charts/FigureCard.vue'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import MonthChart from './MonthChart.vue'

defineProps<{ forecasts: Forecasts }>()
</script>

<template>
  <StepPrompt step="placebo" action="Run the placebo">
    Would shuffled predictors have done as well? The placebo reruns the models many times on months
    that are out of order.
  </StepPrompt>
  <OutdatedNotice step="placebo" />
  <FigureCard name="placebo" />

  <StepPrompt step="nas-estimation" action="Run NAS-Estimation">
    Does attention help within a model too? NAS-Estimation lets it loosen or tighten the Lasso’s
    penalty.
  </StepPrompt>
  <OutdatedNotice step="nas-estimation" />
  <MonthChart name="nasEstimation" />
  <FigureCard name="nasEstimation" :args="{ scores: true }" />
</template>
