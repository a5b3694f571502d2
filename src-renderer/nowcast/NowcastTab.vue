<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Narrative, Nowcaster, Result } from '../../src-main/api/types'
import ChartCard from '../charts/ChartCard.vue'
import { numberedLines } from '../charts/numbered-lines'
import QuarterChart from '../cycle/QuarterChart.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import ExportButton from '../ui/ExportButton.vue'
import { percent } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import SpanPicker from '../ui/SpanPicker.vue'
import TableCard from '../ui/TableCard.vue'
import { bandAround, lineOf, nowcastChart, NOWCASTERS } from './models'

type Score = NonNullable<Result<'nowcastAccuracy'>>['scores'][number]

const REVISED = 'The series are as revised today.'
const DAILY = ['headline', 'dailyAverage', 'dfm', 'carryOver'] as const
const test = (title: string, key: 'againstDfm' | 'againstCarryOver'): Column<Score>[] => [
  { title, hint: GLOSSARY.nowcastTest, value: (row) => row[key]?.statistic },
  { title: 'p', muted: true, digits: 3, value: (row) => row[key]?.p },
]
const COLUMNS: Column<Score>[] = [
  { title: 'Model', value: ({ model }) => NOWCASTERS[model].title },
  {
    title: 'RMSE',
    hint: 'Root mean squared error, in points of eight-quarter growth',
    value: (row) => row.rmse,
  },
  ...test('Against the factor model', 'againstDfm'),
  ...test('Against the carry-over', 'againstCarryOver'),
]

const props = defineProps<{ narrative: Narrative }>()

const nowcasts = useQuery(() => host.query('nowcasts'))
const periods = computed(() => props.narrative.quarters.map(({ quarter }) => quarter))
const chosenSpan = shallowRef<[string, string]>()
const span = computed({
  get(): [string, string] {
    const later = props.narrative.quarters.find(({ inSample }) => !inSample)
    return chosenSpan.value ?? [later?.quarter ?? periods.value[0], periods.value.at(-1)!]
  },
  set: (value) => (chosenSpan.value = value),
})
const model = ref<Nowcaster>('greedy')
const rival = ref<Nowcaster>('dfm')
const accuracy = useQuery(() =>
  host.query('nowcastAccuracy', {
    from: span.value[0],
    to: span.value[1],
    model: model.value,
    rival: rival.value,
  }),
)
const shown = computed(
  () =>
    nowcasts.value?.quarters.filter(
      ({ quarter }) => quarter >= span.value[0] && quarter <= span.value[1],
    ) ?? [],
)

const race = computed(() => {
  const { quarters, path } = accuracy.value!
  return {
    title: `${NOWCASTERS[model.value].title} against ${NOWCASTERS[rival.value].title.toLowerCase()}`,
    subtitle: 'Cumulative squared error less the rival’s, with a 95% band. Falling is better.',
    periods: quarters,
    digits: 2,
    lines: [
      {
        ...lineOf(
          model.value,
          path.map(({ value }) => value),
        ),
        strong: true,
        band: bandAround(path),
      },
    ],
  }
})
const byDay = computed(() => {
  const days = accuracy.value!.byDay
  const early = days.filter(({ beforeRelease }) => beforeRelease).length
  const lines = DAILY.map((name) =>
    lineOf(
      name,
      days.map((day) => day[name]),
    ),
  )
  return {
    option: numberedLines(
      days.map(({ day }) => day),
      'Day of the quarter',
      lines,
      early ? { from: 1, to: early + 1, name: 'Data not yet out' } : undefined,
    ),
    table: () => ({ columns: Object.keys(days[0]), rows: days.map(Object.values) }),
  }
})
</script>

<template>
  <div class="row">
    <SpanPicker v-model="span" :periods="periods" />
    <span class="grow" />
    <label class="muted">
      Compare
      <select v-model="model" aria-label="Model">
        <option v-for="({ title }, name) in NOWCASTERS" :key="name" :value="name">
          {{ title }}
        </option>
      </select>
    </label>
    <label class="muted">
      with
      <select v-model="rival" aria-label="Rival">
        <option v-for="({ title }, name) in NOWCASTERS" :key="name" :value="name">
          {{ title }}
        </option>
      </select>
    </label>
    <ExportButton table="nowcasts">Export nowcasts…</ExportButton>
  </div>
  <p v-if="accuracy?.hasHindsight" class="caution">
    These quarters include the training sample. The network and the factor model were fitted on it,
    so their scores there have hindsight.
  </p>
  <div v-if="nowcasts" class="pairs">
    <QuarterChart v-if="shown.length" :spec="nowcastChart(shown, [model])" :note="REVISED" />
    <template v-if="accuracy">
      <TableCard
        :title="`Accuracy over ${accuracy.quarters.length} quarters`"
        :rows="
          accuracy.scores.filter((row) => row.model !== 'newsOnly' || nowcasts!.monthly.length)
        "
        :columns="COLUMNS"
        :is-key="(row) => row.model === 'headline'"
      >
        The carry-over is the seven known quarters plus mean growth; the headline forecasts the
        eighth from the news{{
          nowcasts.monthly.length ? ` and ${nowcasts.monthly.length} monthly series` : ''
        }}.
        <template v-if="accuracy.scores[0].coverage !== null"
          >Its interval held {{ percent(accuracy.scores[0].coverage) }} of outcomes.</template
        >
        Word list: {{ nowcasts.lexicon }}.
      </TableCard>
      <QuarterChart
        :spec="race"
        note="The band is Diebold and Mariano’s, with Newey-West errors."
      />
      <ChartCard
        title="Accuracy by day of the quarter"
        subtitle="RMSE with the news up to each day, in points"
        source="On the shaded days the last quarter’s data, which every model reads, had not been published."
        v-bind="byDay"
      />
    </template>
    <p v-else class="card empty">GDP is not yet known for any of these quarters.</p>
  </div>
</template>

<style scoped>
select {
  margin-left: 4px;
  color: var(--ink);
}

.pairs :deep(td) {
  padding-block: 3px;
}
</style>
