<script setup lang="ts">
import type { Forecasts } from '#figures/catalogue/strategies'
import { computed, ref } from 'vue'
import type { Args, Strategy } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import LinesChoice from '../premium/LinesChoice.vue'
import MonthChart from '../premium/MonthChart.vue'
import MonthlyReturns from './MonthlyReturns.vue'

const props = defineProps<{ forecasts: Forecasts; terms: Args<'portfolio'> }>()
const strategy = ref<Strategy>(props.forecasts.leading)
const combinations = ref(false)
const held = computed(() => ({ terms: props.terms, strategy: strategy.value }))
</script>

<template>
  <MonthChart name="backtest" :args="{ ...held, show: 'wealth', combinations }">
    <LinesChoice v-if="forecasts.source !== 'none'" v-model="combinations" />
  </MonthChart>
  <FigureCard name="performance" :args="held" :open="(name) => (strategy = name as Strategy)"
    >A strategy’s name puts it in the charts.</FigureCard
  >
  <MonthChart name="backtest" :args="{ ...held, show: 'weight' }" />
  <MonthChart name="backtest" :args="{ ...held, show: 'drawdown' }" />
  <MonthlyReturns :held="held" />
</template>
