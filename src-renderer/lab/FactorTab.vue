<script setup lang="ts">
import { ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import QuarterChart from '../cycle/QuarterChart.vue'
import { ask, useQuery } from '../shell/query'
import StepPrompt from '../ui/StepPrompt.vue'

const model = useQuery(() => ask('factorModel'))
const series = ref<string>()
const choose = (name: string) => (series.value = name)
</script>

<template>
  <StepPrompt step="dfm" action="Estimate the factor model"
    >The model of your series from which the Narrater’s economies are simulated.</StepPrompt
  >
  <div v-if="model" class="pairs">
    <FigureCard name="loadings" :args="{ series }" :open="choose"
      >Click a series to see it in the charts.</FigureCard
    >
    <QuarterChart name="factorFit" :args="{ series }" />
    <FigureCard
      v-for="shock in model.shocks"
      :key="shock"
      name="response"
      :args="{ series, shock }"
      :height="180"
    />
    <FigureCard name="varianceShares" :args="{ series }" />
    <QuarterChart name="history" />
    <QuarterChart class="whole" name="factorFit" :args="{ series, simulated: true }" />
    <FigureCard class="whole" name="likeness" :args="{ series }" :open="choose" />
  </div>
</template>
