<script setup lang="ts">
import { computed, ref } from 'vue'
import ChartCard from '../charts/ChartCard.vue'
import QuarterChart from '../cycle/QuarterChart.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import { capitalised, count, decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import {
  fitChart,
  historyChart,
  responseChart,
  simulationChart,
  type FactorSeries,
} from './factor-charts'

const model = useQuery(() => host.query('factorModel'))
const chosen = ref<string>()
const series = computed(
  () => model.value!.series.find(({ name }) => name === chosen.value) ?? model.value!.series[0],
)
const picking = {
  isKey: (row: FactorSeries) => row === series.value,
  open: (row: FactorSeries) => (chosen.value = row.name),
}

const NAME: Column<FactorSeries> = { title: 'Series', value: ({ name }) => name }
const loadings = computed((): Column<FactorSeries>[] => [
  NAME,
  ...model.value!.factors.map((name, j) => ({
    title: ['Cycle', 'Inflation'][j] ?? name,
    hint: GLOSSARY.loading,
    value: (row: FactorSeries) => row.loadings[j],
  })),
  {
    title: 'Explained, %',
    hint: 'The share of the series’ variance that the factors fit',
    digits: 0,
    value: (row) => 100 * row.explained,
  },
  { title: 'Noise persistence', hint: GLOSSARY.persistence, value: (row) => row.persistence },
])
const LIKENESS: Column<FactorSeries>[] = [
  NAME,
  ...(
    Object.entries({ sd: 'Std. dev.', persistence: 'Persistence', withGdp: 'With GDP' }) as [
      'sd',
      string,
    ][]
  ).flatMap(([key, title]) => [
    { title, value: ({ likeness }: FactorSeries) => likeness[key].real },
    {
      title: 'Simulated',
      muted: true,
      value: ({ likeness }: FactorSeries) =>
        `${decimal(likeness[key].low, 2)} to ${decimal(likeness[key].high, 2)}`,
    },
  ]),
]
const variance = computed((): Column<number>[] => [
  { title: 'Quarters ahead', digits: 0, value: (h) => model.value!.horizons[h] },
  ...[...model.value!.shocks, 'noise'].map((name, j) => ({
    title: `${capitalised(name)}, %`,
    digits: 0,
    value: (h: number) => 100 * series.value.variance[h][j],
  })),
])
</script>

<template>
  <StepPrompt step="dfm" action="Estimate the factor model"
    >The model of your series from which the Narrater’s economies are simulated.</StepPrompt
  >
  <template v-if="model">
    <div class="pairs">
      <TableCard
        :title="`Loadings, ${model.quarters[0]} to ${model.quarters.at(-1)}`"
        :rows="model.series"
        :columns="loadings"
        v-bind="picking"
      >
        Click a series to see it in the charts. The VAR’s largest root is
        {{ decimal(model.largestRoot, 3) }}, and a shock to the cycle has a standard deviation of
        {{ decimal(model.shockSd, 3) }}.
      </TableCard>
      <QuarterChart :spec="fitChart(model, series)" />
      <ChartCard
        v-for="(shock, j) in model.shocks"
        :key="shock"
        :title="`${series.name} after a unit ${shock} shock`"
        :subtitle="`The median rotation, and the range of all ${count(model.rotations)} admissible ones`"
        :height="180"
        v-bind="responseChart(series, shock, j)"
      />
      <TableCard
        :title="`What makes ${series.name} hard to forecast`"
        :rows="[...model.horizons.keys()]"
        :columns="variance"
      >
        Shares of the forecast error’s variance, under the median rotation.
      </TableCard>
      <QuarterChart
        :spec="historyChart(model)"
        note="With hindsight. The bands span the admissible rotations."
      />
      <QuarterChart
        :spec="simulationChart(model, series)"
        note="A simulation should look like the real series, not follow it."
      />
      <TableCard
        title="Real and simulated series"
        :rows="model.series"
        :columns="LIKENESS"
        v-bind="picking"
      >
        Standardised. The ranges hold 90% of simulated samples of the same length.
      </TableCard>
    </div>
  </template>
</template>
