<script setup lang="ts">
import { computed } from 'vue'
import type { Narrative, Result } from '../../src-main/api/types'
import type { TimeChartSpec } from '../charts/time-chart'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { classColour, SPARE_COLOURS } from '../ui/classes'
import { capitalised, percent } from '../ui/format'
import QuarterChart from './QuarterChart.vue'
import { useCycle } from './store'

type Strength = Result<'strength'>[number]

const props = defineProps<{ narrative: Narrative }>()

const cycle = useCycle()
const own = useQuery(() => host.query('strength', cycle.rule))
const policy = useQuery(() => host.query('strength', 'policy'))

const charts = computed(() => {
  const { quarters, classes, topics } = props.narrative
  const periods = quarters.map(({ quarter }) => quarter)
  const along = (rows: Strength[] = [], read: (row: Strength) => number | null) => {
    const values = new Map(rows.map((row) => [row.quarter, read(row)]))
    return periods.map((quarter) => values.get(quarter))
  }
  const single = (
    title: string,
    subtitle: string,
    values: (number | null | undefined)[],
  ): TimeChartSpec => ({
    ...{ title, subtitle, periods, digits: 2 },
    lines: [{ name: title, colour: 'ink', values }],
  })
  const topicShares: TimeChartSpec = {
    ...{
      title: 'Topic shares',
      subtitle: 'Of each quarter’s articles, %. Noise has no topic.',
      periods,
      digits: 1,
      legend: true,
    },
    lines: topics.map((name, topic) => ({
      name: capitalised(name),
      colour: SPARE_COLOURS[topic] ?? 'muted',
      values: along(own.value, (row) => 100 * row.topicShares[topic]),
    })),
  }
  const chosen = quarters.flatMap(({ stories }) => stories.at(0)?.class ?? [])
  const shares = classes.map(
    (name) => `${name} ${percent(chosen.filter((one) => one === name).length / chosen.length)}`,
  )
  return [
    {
      spec: single(
        'Decisiveness',
        'Of the policy: 0 if all articles are as likely, 1 if one is certain',
        along(policy.value, (row) => row.decisiveness),
      ),
      note: policy.value?.length
        ? 'A quarter with one article, or none, has no choice to measure.'
        : 'Learn the policy to see it.',
    },
    {
      spec: single(
        'RMSE margin',
        'How much better the chosen article fits GDP than the median one, %',
        along(own.value, ({ rmseMargin }) => rmseMargin && 100 * rmseMargin),
      ),
      note: 'Fit is only one of the rewards, so the margin may be negative.',
    },
    {
      spec: single(
        'Class sharpness',
        'How sure the network is of the chosen article’s class, from 0 to 1',
        along(own.value, (row) => row.classSharpness),
      ),
    },
    {
      spec: {
        ...{
          title: 'Class shares',
          subtitle: 'Of each quarter’s articles, as the network reads them, %',
          periods,
          digits: 0,
          shares: true,
        },
        lines: classes.map((name, c) => ({
          name: capitalised(name),
          colour: classColour(name),
          values: along(own.value, (row) => 100 * row.classShares[c]),
        })),
      },
      note: `The chosen articles are ${shares.join(', ')}.`,
    },
    ...(topics.length ? [{ spec: topicShares, class: 'whole' }] : []),
  ]
})
</script>

<template>
  <div v-if="own?.length" class="pairs">
    <QuarterChart v-for="chart in charts" :key="chart.spec.title" v-bind="chart" />
  </div>
  <p v-else-if="own" class="card empty">Update the narration to measure its strength.</p>
</template>
