<script setup lang="ts">
import { mean, sum } from 'd3-array'
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import type { Colour } from '../charts/style'
import TimeChartCard from '../charts/TimeChartCard.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import TableCard from '../ui/TableCard.vue'
import { useExplorer } from './store'

type Source = Result<'sources'>['sources'][number]

const COLOURS: Colour[] = ['teal', 'violet', 'olive', 'rose', 'brown']
const LISTED = 300
const COLUMNS: Column<Source>[] = [
  { title: 'Source', value: ({ source }) => source || 'No source' },
  { title: 'Articles', digits: 0, value: (row) => row.total },
  {
    title: 'Mean a year',
    digits: 1,
    hint: 'Over all of the corpus’s years',
    value: (row) => row.annualMean,
  },
  { title: 'Std. dev.', digits: 1, value: (row) => row.annualSd },
  { title: 'Least', digits: 0, value: (row) => row.annualMin },
  { title: 'Most', digits: 0, value: (row) => row.annualMax },
  { title: 'Share, %', digits: 1, value: (row) => 100 * row.share },
]

const project = useProject()
const explorer = useExplorer()
const coverage = useQuery(() => host.query('sources'))
const recessions = useQuery(() => host.query('recessions'))

const together = (sources: Source[]) =>
  sources[0].monthly.map((_, t) => sum(sources, ({ monthly }) => monthly[t]))
const yearlyMean = (counts: number[]) =>
  counts.map((_, t) => mean(counts.slice(Math.max(0, t - 11), t + 1)))

const charts = computed(() => {
  const { months, sources } = coverage.value!
  const base = { periods: months, recessions: recessions.value?.months, digits: 0 }
  const rest = sources.slice(COLOURS.length)
  return [
    {
      ...base,
      title: 'Articles a month',
      subtitle: 'All sources. Click a month to read it.',
      lines: [
        { name: 'Month', colour: 'noise' as const, values: together(sources) },
        {
          name: '12-month mean',
          colour: 'ink' as const,
          values: yearlyMean(together(sources)),
          strong: true,
        },
      ],
    },
    {
      ...base,
      title: 'Coverage by source',
      subtitle: 'Articles a month, 12-month mean',
      legend: true,
      lines: [
        ...sources.slice(0, COLOURS.length).map(({ source, monthly }, i) => {
          return { name: source || 'No source', colour: COLOURS[i], values: yearlyMean(monthly) }
        }),
        ...(rest.length
          ? [{ name: 'Others', colour: 'noise' as const, values: yearlyMean(together(rest)) }]
          : []),
      ],
    },
  ]
})

async function toggle({ source, excluded }: Source) {
  await host.query('exclude', { sources: [source], excluded: !excluded })
  await project.refresh()
}
</script>

<template>
  <template v-if="coverage?.sources.length">
    <div class="columns">
      <TimeChartCard
        v-for="spec in charts"
        :key="spec.title"
        :spec="spec"
        source="Excluded articles are counted."
        @pick="explorer.show({ from: $event, to: $event })"
      />
    </div>
    <TableCard
      title="Sources"
      :rows="coverage.sources.slice(0, LISTED)"
      :columns="COLUMNS"
      :open="({ source }) => explorer.show({ source })"
    >
      <template #last="{ row }">
        <label
          ><input
            type="checkbox"
            :checked="row.excluded"
            :aria-label="`Exclude ${row.source}`"
            @change="toggle(row)"
          />
          Exclude</label
        >
      </template>
      An excluded source stays in the project, and no analysis reads it.
      <template v-if="coverage.sources.length > LISTED"
        >The {{ LISTED }} largest are listed.</template
      >
    </TableCard>
  </template>
</template>
