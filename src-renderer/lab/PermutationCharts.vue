<script setup lang="ts">
import { quantile } from 'd3-array'
import type { EChartsOption } from 'echarts'
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import ChartCard from '../charts/ChartCard.vue'
import { palette, valueAxis } from '../charts/style'
import { capitalised } from '../ui/format'

type Rows = NonNullable<Result<'diagnostics'>>['permutations']

/** Figure 4, with a box for each row. */
const props = defineProps<{ rows: Rows }>()

const TASKS = { accuracy: 'Class', sentiment: 'Sentiment', cycle: 'Cycle' }

const charts = computed(() =>
  (Object.keys(TASKS) as (keyof typeof TASKS)[]).map((task) => {
    const colours = palette()
    const ratios = props.rows.map(({ rounds }) => rounds.map((round) => round[task]))
    const option: EChartsOption = {
      grid: { left: 4, right: 16, top: 6, bottom: 24, outerBoundsMode: 'same' },
      xAxis: { ...valueAxis(colours), min: 0, splitNumber: 4 },
      yAxis: {
        type: 'category',
        inverse: true,
        data: props.rows.map(({ input }) => capitalised(input)),
        axisLabel: { color: colours.ink, interval: 0 },
        axisLine: { lineStyle: { color: colours.line } },
      },
      series: [
        {
          type: 'boxplot',
          data: ratios.map((values) =>
            [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(values, share)!),
          ),
          boxWidth: [6, 18],
          itemStyle: { color: colours.wash, borderColor: colours.ink, borderWidth: 1.5 },
          markLine: {
            silent: true,
            symbol: 'none',
            label: { show: false },
            lineStyle: { color: colours.muted },
            data: [{ xAxis: 1 }],
          },
        },
      ],
    }
    return {
      title: `${TASKS[task]}, shuffled`,
      option,
      table: () => ({
        columns: ['shuffled', 'ratio'],
        rows: props.rows.flatMap(({ input }, i) => ratios[i].map((ratio) => [input, ratio])),
      }),
    }
  }),
)
</script>

<template>
  <div class="columns">
    <ChartCard
      v-for="chart in charts"
      :key="chart.title"
      v-bind="chart"
      subtitle="Times worse than intact, in ten shuffles"
      :height="40 + 28 * rows.length"
    />
  </div>
</template>
