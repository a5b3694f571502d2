<script setup lang="ts">
import { deviation, mean } from 'd3-array'
import { computed } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import type { Colour } from '../charts/style'
import type { TimeChartSpec } from '../charts/time-chart'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { classColour } from '../ui/classes'
import { capitalised, decimal, percent } from '../ui/format'
import QuarterChart from './QuarterChart.vue'
import { useCycle } from './store'

defineProps<{ narrative: Narrative }>()

const cycle = useCycle()
const compared = useQuery(() => host.query('comparisons', cycle.rule))

const charts = computed((): { spec: TimeChartSpec; note: string; class?: string }[] => {
  const { rows, shocks, correlations } = compared.value!
  const base = { periods: rows.map(({ quarter }) => quarter), digits: 2, legend: true }
  const line = (
    name: string,
    colour: Colour,
    key: Exclude<keyof (typeof rows)[number], 'quarter'>,
  ) => {
    return { name, colour, strong: colour === 'ink', values: rows.map((row) => row[key]) }
  }
  const r = (key: keyof typeof correlations) =>
    correlations[key] === null ? 'undefined' : decimal(correlations[key], 2)
  const realTime = line('Real-time cycle', 'ink', 'cycle')
  return [
    {
      class: 'whole',
      spec: {
        ...base,
        title: 'The cycle and three filters of GDP',
        subtitle:
          'Points of eight-quarter growth from its mean; for the two-sided filters, per cent of trend GDP',
        lines: [
          realTime,
          line('Eight-quarter difference', 'teal', 'difference'),
          line('Hodrick-Prescott', 'violet', 'hodrickPrescott'),
          line('Baxter-King', 'olive', 'baxterKing'),
        ],
      },
      note: `Correlations with the cycle: ${r('difference')}, ${r('hodrickPrescott')} and ${r('baxterKing')}. The last two filters use hindsight.`,
    },
    {
      spec: {
        ...base,
        title: 'Real time and smoothed',
        subtitle: 'The cycle, in points',
        lines: [realTime, line('Smoothed', 'rose', 'smoothed')],
      },
      note: `Their correlation is ${r('smoothed')}. Smoothing uses hindsight.`,
    },
    {
      spec: {
        ...base,
        title: 'Sentiment and the cycle',
        subtitle: 'Standard deviations from each one’s mean',
        lines: [
          realTime,
          line('Mean sentiment', 'teal', 'sentiment'),
          line('Chosen article', 'noise', 'articleSentiment'),
        ].map((one) => {
          const [centre, sd] = [mean(one.values)!, deviation(one.values) || 1]
          return {
            ...one,
            values: one.values.map((value) => (value === null ? null : (value - centre) / sd)),
          }
        }),
      },
      note: `Mean sentiment correlates ${r('sentiment')} with the cycle.`,
    },
    ...shocks.map(({ name, path, inside }) => ({
      spec: {
        ...base,
        legend: false,
        title: `${capitalised(name)} and the factor model’s bounds`,
        subtitle: 'Real-time points, demeaned, and the range of all admissible rotations',
        lines: [
          {
            name: capitalised(name),
            colour: classColour(name),
            strong: true,
            values: path.map(({ value }) => value),
            band: { low: path.map(({ low }) => low), high: path.map(({ high }) => high) },
          },
        ],
      },
      note: `${percent(inside)} of quarters are inside. The bounds are fitted on the whole sample, with hindsight.`,
    })),
  ]
})
</script>

<template>
  <div v-if="compared" class="pairs">
    <QuarterChart v-for="chart in charts" :key="chart.spec.title" v-bind="chart" />
    <p v-if="compared.failure" class="caution whole">
      There are no bounds, as the factor model cannot be fitted to the whole sample.
      {{ compared.failure }}
    </p>
  </div>
</template>
