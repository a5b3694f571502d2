<script setup lang="ts">
import { computed, ref } from 'vue'
import ChartCard from '../charts/ChartCard.vue'
import { numberedLines } from '../charts/numbered-lines'
import TimeChartCard from '../charts/TimeChartCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'
import { SPARE_COLOURS } from '../ui/classes'
import type { Column } from '../ui/columns'
import ExportButton from '../ui/ExportButton.vue'
import { capitalised, signed } from '../ui/format'
import PeriodPicker from '../ui/PeriodPicker.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import PermutationCharts from './PermutationCharts.vue'

const project = useProject()
const mixed = useQuery(() => host.query('mixed'))
const periods = computed(() => mixed.value!.quarters.map(({ quarter }) => quarter))
const picked = ref<string>()
const quarter = computed(
  () =>
    mixed.value!.quarters.find((one) => one.quarter === picked.value) ??
    mixed.value!.quarters.at(-1)!,
)

const spec = computed(() => {
  const { quarters } = mixed.value!
  return {
    ...{
      title: 'The cycle from monthly series',
      subtitle: 'Real time, in points from mean growth',
      periods: periods.value,
      digits: 2,
      legend: true,
    },
    trainEnd: quarters.findLast(({ inSample }) => inSample)?.quarter,
    lines: [
      { name: 'GDP', colour: 'ink' as const, values: quarters.map(({ gdp }) => gdp) },
      {
        name: 'Cycle',
        colour: 'teal' as const,
        strong: true,
        values: quarters.map(({ cycle }) => cycle),
      },
    ],
  }
})
const attention = computed(() => {
  const heads = mixed.value!.attention
  const months = heads[0].map((_, month) => month + 1)
  return {
    option: numberedLines(
      months,
      'Month of the window',
      heads.map((values, head) => ({
        name: `Head ${head + 1}`,
        colour: SPARE_COLOURS[head],
        values,
      })),
    ),
    table: () => ({
      columns: ['month', ...heads.map((_, head) => `head_${head + 1}`)],
      rows: months.map((month, t) => [month, ...heads.map((values) => values[t])]),
    }),
  }
})
const TEXTS: ('seen' | 'unseen')[] = ['seen', 'unseen']
const scoresOf = (texts: 'seen' | 'unseen') => mixed.value!.validation[texts]
const COLUMNS: Column<'seen' | 'unseen'>[] = [
  { title: 'Texts', value: capitalised },
  {
    title: 'Selection',
    hint: 'How often equation 19 picks the true article of ten',
    digits: 3,
    value: (texts) => scoresOf(texts).accuracy,
  },
  { title: 'Sentiment RMSE', digits: 3, value: (texts) => scoresOf(texts).sentimentRmse },
  { title: 'Cycle RMSE', digits: 3, value: (texts) => scoresOf(texts).network.cycle },
  { title: 'Factor model', digits: 3, value: (texts) => scoresOf(texts).filter.cycle },
]
</script>

<template>
  <StepPrompt step="mixed" action="Train and narrate">
    This Narrater reads the quarter’s own monthly series, and picks an article by attention. It
    gives the cycle, and no split.
  </StepPrompt>
  <template v-if="mixed">
    <div class="pairs">
      <TimeChartCard
        :spec="spec"
        :source="`${project.status?.simulated ? 'Simulated data. ' : ''}The series are as revised today.`"
        :selected="quarter.quarter"
        @pick="picked = $event"
      />
      <section class="card stack" aria-label="Quarter">
        <PeriodPicker
          unit="Quarter"
          :periods="periods"
          :selected="periods.indexOf(quarter.quarter)"
          @select="picked = periods[$event]"
        >
          <ExportButton class="quiet" table="mixed">Table</ExportButton>
        </PeriodPicker>
        <p>
          The cycle is {{ signed(quarter.cycle) }} points, with {{ quarter.months }} of the
          quarter’s months published.
        </p>
        <ArticleRow
          v-if="quarter.story"
          :article="quarter.story"
          :excerpt="quarter.story.sentences.join(' ')"
        />
        <p v-else class="muted">No article is dated in this quarter.</p>
      </section>
      <ChartCard
        title="Attention to the months"
        subtitle="Of the last quarter, on one held-out economy"
        :height="160"
        v-bind="attention"
      />
      <TableCard title="Validation on simulated economies" :rows="TEXTS" :columns="COLUMNS">
        In the simulations the true article’s tone gives the cycle away. Real articles do not, so
        these errors are too hopeful.
      </TableCard>
    </div>
    <PermutationCharts :rows="mixed.permutations" />
  </template>
  <section class="card">
    <header><h2>The monthly series</h2></header>
    <SettingFields :keys="['macro.monthly', 'nowcast.months', 'lab.gap']" />
  </section>
</template>
