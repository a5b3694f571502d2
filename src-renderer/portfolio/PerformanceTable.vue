<script setup lang="ts">
import type { Result, Strategy } from '../../src-main/api/types'
import { inPercent, MODELS } from '../premium/models'
import type { Column } from '../ui/columns'
import { GLOSSARY } from '../ui/glossary'
import TableCard from '../ui/TableCard.vue'

type Portfolio = NonNullable<Result<'portfolio'>>

const props = defineProps<{ portfolio: Portfolio }>()
const chosen = defineModel<Strategy>({ required: true })
const benchmarkCer = () =>
  props.portfolio.backtests.find(({ strategy }) => strategy === 'ha')!.performance.cer

const columns: Column<Portfolio['backtests'][number]>[] = [
  { title: 'Strategy', value: ({ strategy }) => MODELS[strategy].title },
  { title: 'CER', hint: GLOSSARY.cer, value: ({ performance }) => 100 * performance.cer },
  {
    title: 'ΔCER',
    hint: 'The gain in CER over the historical average.',
    value: ({ performance }) => 100 * (performance.cer - benchmarkCer()),
  },
  { title: 'Mean', value: ({ performance }) => 100 * performance.mean },
  { title: 'Volatility', value: ({ performance }) => 100 * performance.volatility },
  { title: 'Sharpe', value: ({ performance }) => performance.sharpe },
  { title: 'Sortino', hint: GLOSSARY.sortino, value: ({ performance }) => performance.sortino },
  { title: 'MPPM', hint: GLOSSARY.mppm, value: ({ performance }) => inPercent(performance.mppm) },
  { title: 'Worst fall', digits: 1, value: ({ performance }) => 100 * performance.maxDrawdown },
  { title: 'Mean weight', value: ({ performance }) => performance.meanWeight },
  { title: 'Turnover', hint: GLOSSARY.turnover, value: ({ performance }) => performance.turnover },
]
</script>

<template>
  <TableCard
    title="How each strategy has done"
    :rows="portfolio.backtests"
    :columns="columns"
    :is-key="({ strategy }) => strategy === chosen"
    :open="({ strategy }) => (chosen = strategy)"
  >
    Excess returns in per cent a year, at a risk aversion of
    {{ portfolio.mandate.riskAversion }} and after costs of {{ portfolio.mandate.costBps }} bps. A
    strategy’s name puts it in the charts.
  </TableCard>
</template>
