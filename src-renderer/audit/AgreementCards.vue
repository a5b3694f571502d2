<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import ChartCard from '../charts/ChartCard.vue'
import { scatterChart } from '../charts/scatter'
import type { Column } from '../ui/columns'
import { decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import TableCard from '../ui/TableCard.vue'

type Results = Result<'auditResults'>

const COLUMNS: Column<Results['pairs'][number]>[] = [
  { title: 'Auditors', value: (pair) => pair.auditors },
  { title: 'Articles', digits: 0, value: (pair) => pair.articles },
  { title: 'Agreement, %', digits: 0, value: ({ agreement }) => agreement && 100 * agreement },
  { title: 'Kappa', hint: GLOSSARY.kappa, value: (pair) => pair.kappa },
]

const props = defineProps<{ results: Results }>()

const orUndefined = (value: number | null) => (value === null ? 'undefined' : decimal(value, 2))
const points = computed(() => props.results.tones.map(({ tone, sentiment }) => [tone, sentiment]))
</script>

<template>
  <div class="columns">
    <TableCard title="Agreement between auditors" :rows="results.pairs" :columns="COLUMNS">
      <template v-if="results.pairs.length"
        ><abbr :title="GLOSSARY.alpha">Krippendorff’s alpha</abbr> is
        {{ orUndefined(results.alpha) }}.</template
      >
      <template v-else>It takes a second auditor.</template>
      Labels by {{ results.auditors.map(({ name, answers }) => `${name}: ${answers}`).join('; ') }}.
    </TableCard>
    <ChartCard
      v-if="points.length"
      title="People’s tone and automatic sentiment"
      :subtitle="`${points.length} articles. Spearman’s correlation is ${orUndefined(results.toneCorrelation)}.`"
      :option="
        scatterChart(
          points,
          { name: 'People’s tone', min: 1, max: 5 },
          { name: 'Sentiment', min: -1, max: 1 },
        )
      "
      :table="() => ({ columns: ['tone', 'sentiment'], rows: points })"
    />
    <p v-else class="card empty">
      Rate the tone as you label, and it is compared with automatic sentiment here.
    </p>
  </div>
</template>
