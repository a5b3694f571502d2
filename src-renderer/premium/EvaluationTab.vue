<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ModelName } from '../../src-main/api/types'
import type { Column } from '../ui/columns'
import { decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import TableCard from '../ui/TableCard.vue'
import {
  BASE_MODELS,
  COMBINATIONS,
  inPercent,
  lineOf,
  MODELS,
  stars,
  type Forecasts,
} from './models'
import MonthChart from './MonthChart.vue'

type Score = Forecasts['evaluation']['scores'][number]
type Comparison = Forecasts['evaluation']['comparisons'][number]

const SAMPLES: Record<Score['sample'], string> = {
  full: 'Full sample',
  'post-validation': 'Post-validation',
  expansion: 'Expansions',
  recession: 'Recessions',
}
const GROUPS = [
  { value: 'models', title: 'Models' },
  { value: 'combinations', title: 'Combinations' },
]

const props = defineProps<{ forecasts: Forecasts }>()
const evaluation = computed(() => props.forecasts.evaluation)
const sample = ref<Score['sample']>('full')
const group = ref('models')
const samples = computed(() =>
  [...new Set(evaluation.value.scores.map((one) => one.sample))].map((value) => ({
    value,
    title: SAMPLES[value],
  })),
)
const scoreOf = (model: ModelName, benchmark: Score['benchmark'], of = sample.value) =>
  evaluation.value.scores.find(
    (one) => one.model === model && one.benchmark === benchmark && one.sample === of,
  )

const accuracy: Column<ModelName>[] = [
  { title: 'Model', value: (model) => MODELS[model].title },
  ...(['ha', 'ar'] as const).flatMap((benchmark): Column<ModelName>[] => [
    {
      title: `R² against ${benchmark.toUpperCase()}, %`,
      hint: GLOSSARY.r2,
      value: (model) => inPercent(scoreOf(model, benchmark)?.r2),
    },
    {
      title: `Clark-West, ${benchmark.toUpperCase()}`,
      hint: GLOSSARY.clarkWest,
      value: (model) => scoreOf(model, benchmark)?.clarkWest?.statistic,
      mark: (model) => stars(scoreOf(model, benchmark)?.clarkWest),
    },
  ]),
]

const fullR2 = (model: ModelName) =>
  inPercent(model === 'ha' ? 0 : scoreOf(model, 'ha', 'full')?.r2) ?? 0
const comparisons: Column<Comparison>[] = [
  { title: 'Model', value: ({ model }) => MODELS[model].title },
  {
    title: 'NAS’s lead in R², points',
    value: ({ model }) => (model === 'nas' ? null : fullR2('nas') - fullR2(model)),
  },
  {
    title: 'Diebold-Mariano',
    hint: GLOSSARY.dieboldMariano,
    value: (row) => row.againstNas?.statistic,
    mark: (row) => stars(row.againstNas),
  },
  { title: 'Confidence set, p', hint: GLOSSARY.confidenceSet, value: (row) => row.confidenceSetP },
]

const attentionTest = computed(() => {
  const test = evaluation.value.attentionTest
  if (!test) return 'The test of γ = 0 is undefined: NAS gave the same forecasts without attention.'
  const finding =
    test.p < 0.05 && test.statistic < 0
      ? 'Attention improved the forecasts'
      : 'There is no evidence that attention improved the forecasts'
  return `${finding}: against NAS with γ = 0, Diebold-Mariano is ${decimal(test.statistic, 2)} (p = ${decimal(test.p, 3)}).`
})

const paths = computed(() => {
  // Unconstrained OLS can miss by so much that every other line would lie flat.
  const combinations = COMBINATIONS.filter((model) => model !== 'ols')
  const shown: ModelName[] = group.value === 'models' ? ['ar', ...BASE_MODELS, 'nas'] : combinations
  return evaluation.value.paths.filter(({ model }) => shown.includes(model))
})
</script>

<template>
  <TableCard
    title="Forecast accuracy"
    :rows="evaluation.paths.map(({ model }) => model)"
    :columns="accuracy"
    :is-key="(model) => model === 'nas'"
  >
    <template #actions
      ><SegmentedChoice v-model="sample" label="Sample" :options="samples"
    /></template>
    {{ SAMPLES[sample] }}: {{ scoreOf('ar', 'ha')?.months }} months. HA is the historical average,
    and AR an autoregression. A dash marks a test of identical forecasts, which is undefined.
    <template v-if="forecasts.months[0].hindsight"
      >NAS is tuned with hindsight, except in the post-validation sample.</template
    >
  </TableCard>
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'When the gains were made',
      subtitle:
        'Squared errors saved against the historical average, cumulated, in squared percentage points',
      lines: paths.map(({ model, cumulative }) =>
        lineOf(
          model,
          cumulative.map((gain) => 1e4 * gain),
        ),
      ),
      digits: 1,
    }"
  >
    <SegmentedChoice
      v-if="forecasts.source !== 'none'"
      v-model="group"
      label="Lines"
      :options="GROUPS"
    />
  </MonthChart>
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'Accuracy over the last five years',
      subtitle: 'R² against the historical average over 60 months, per cent',
      lines: paths.map(({ model, rolling }) => lineOf(model, rolling.map(inPercent))),
      digits: 2,
    }"
  />
  <TableCard
    v-if="forecasts.source !== 'none'"
    title="NAS against the other methods"
    :rows="evaluation.comparisons"
    :columns="comparisons"
    :is-key="({ model }) => model === 'nas'"
  >
    {{ attentionTest }}
  </TableCard>
</template>
