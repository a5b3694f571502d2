<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Result, Strategy } from '../../src-main/api/types'
import { COMBINATIONS, lineOf, MODELS, type Forecasts } from '../premium/models'
import MonthChart from '../premium/MonthChart.vue'
import { percent } from '../ui/format'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import MonthlyReturns from './MonthlyReturns.vue'
import PerformanceTable from './PerformanceTable.vue'

type Portfolio = NonNullable<Result<'portfolio'>>
const GROUPS = [
  { value: 'key', title: 'Key models' },
  { value: 'combinations', title: 'Combinations' },
]

const props = defineProps<{ forecasts: Forecasts; portfolio: Portfolio }>()
const chosen = ref<Strategy>(props.forecasts.leading)
const group = ref('key')
const earned = computed(() =>
  props.portfolio.mandate.conventions === 'standard'
    ? 'with the bill’s return'
    : 'excess returns only',
)
const terms = computed(() => {
  const { riskAversion, minWeight, maxWeight, costBps } = props.portfolio.mandate
  return `Risk aversion ${riskAversion}, weights of ${percent(minWeight)} to ${percent(maxWeight)}, costs of ${costBps} bps`
})

function linesOf(
  strategies: Strategy[],
  read: (backtest: Portfolio['backtests'][number]) => number[],
) {
  return props.portfolio.backtests
    .filter(({ strategy }) => strategy === chosen.value || strategies.includes(strategy))
    .map((backtest) => ({
      ...lineOf(backtest.strategy, read(backtest)),
      strong: backtest.strategy === chosen.value,
    }))
}
const wealth = computed(() =>
  linesOf(
    group.value === 'key' ? ['ha', 'lasso', 'mean', 'nas', 'buy-and-hold'] : COMBINATIONS,
    ({ months }) => months.map((one) => one.wealth),
  ),
)
const returns = computed(() => {
  const backtest = props.portfolio.backtests.find(({ strategy }) => strategy === chosen.value)
  return (
    backtest?.months.map(({ total }, t) => ({
      month: props.forecasts.months[t].month,
      value: total,
    })) ?? []
  )
})
</script>

<template>
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'What one unit grew to',
      subtitle: `Log scale, ${earned}. ${terms}`,
      lines: wealth,
      digits: 2,
      log: true,
    }"
  >
    <SegmentedChoice
      v-if="forecasts.source !== 'none'"
      v-model="group"
      label="Lines"
      :options="GROUPS"
    />
  </MonthChart>
  <PerformanceTable v-model="chosen" :portfolio="portfolio" />
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'The equity weight',
      subtitle: `Per cent of wealth. ${terms}`,
      lines: linesOf(['ha'], ({ weights }) => weights.map((weight) => 100 * weight)),
      digits: 0,
    }"
  />
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'Drawdowns',
      subtitle: `Per cent from the peak. ${terms}`,
      lines: linesOf(['buy-and-hold'], ({ months }) =>
        months.map(({ drawdown }) => -100 * drawdown),
      ),
      digits: 1,
    }"
  />
  <MonthlyReturns
    :title="`${MODELS[chosen].title}: monthly returns in per cent, ${earned}`"
    :returns="returns"
  />
</template>
