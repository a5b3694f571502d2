<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Rate } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import ExportButton from '../ui/ExportButton.vue'
import { useLabelClasses } from '../ui/classes'
import { capitalised, decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import TableCard from '../ui/TableCard.vue'
import AgreementCards from './AgreementCards.vue'
import ConfusionCard from './ConfusionCard.vue'
import { LABELLER_TITLES, type AuditSummary, type LabellerResult } from './types'

const WEIGHTINGS = [
  { value: 'sampled', title: 'As sampled' },
  { value: 'reweighted', title: 'Reweighted to the corpus', hint: GLOSSARY.reweighted },
] as const

const props = defineProps<{ audit: AuditSummary }>()

const classes = useLabelClasses()
const results = useQuery(() => host.query('auditResults', props.audit.name))
const labellers = computed(
  () => results.value?.labellers.filter(({ articles }) => articles > 0) ?? [],
)
const chosenName = ref<LabellerResult['labeller']>()
const chosen = computed(
  () => labellers.value.find(({ labeller }) => labeller === chosenName.value) ?? labellers.value[0],
)
const wanted = ref<'sampled' | 'reweighted'>('sampled')
const weighting = computed(() => (chosen.value.reweighted ? wanted.value : 'sampled'))
const scores = computed(() => chosen.value[weighting.value]!)
const unscoredNarrater = computed(() =>
  results.value?.labellers.some((one) => one.labeller === 'narrater' && !one.articles),
)

const withInterval = <Row,>(
  title: string,
  rate: (row: Row) => Rate | undefined,
  hint?: string,
): Column<Row>[] => [
  { title: `${title}, %`, hint, digits: 0, value: (row) => rate(row) && 100 * rate(row)!.value },
  {
    title: 'Interval',
    muted: true,
    value: (row) =>
      rate(row) ? `${decimal(100 * rate(row)!.low, 0)}–${decimal(100 * rate(row)!.high, 0)}` : '',
  },
]
const comparison = computed((): Column<LabellerResult>[] => [
  {
    title: 'Labeller',
    value: (row) => LABELLER_TITLES[row.labeller] + (row.crossValidated ? ', cross-validated' : ''),
  },
  { title: 'Articles', digits: 0, value: (row) => row.articles },
  ...withInterval<LabellerResult>('Accuracy', (row) => row[weighting.value]?.accuracy),
  ...classes.value.map((name, c) => ({
    title: `F1, ${name}`,
    hint: GLOSSARY.f1,
    value: (row: LabellerResult) => row[weighting.value]?.classes[c]?.f1?.value,
  })),
  { title: 'Kappa, as sampled', hint: GLOSSARY.kappa, value: (row) => row.kappa },
])
const byClass = computed((): Column<number>[] => [
  { title: 'Class', value: (c) => capitalised(classes.value[c]) },
  ...withInterval<number>(
    'Precision',
    (c) => scores.value.classes[c]?.precision,
    GLOSSARY.precision,
  ),
  ...withInterval<number>('Recall', (c) => scores.value.classes[c]?.recall, GLOSSARY.recall),
  ...withInterval<number>('F1', (c) => scores.value.classes[c]?.f1, GLOSSARY.f1),
])
</script>

<template>
  <template v-if="results && chosen">
    <TableCard
      title="Automatic labels against people’s"
      :rows="labellers"
      :columns="comparison"
      :is-key="(row) => row === chosen"
      :open="(row) => (chosenName = row.labeller)"
    >
      <template #actions>
        <SegmentedChoice
          v-if="chosen.reweighted"
          v-model="wanted"
          label="Weighting"
          :options="WEIGHTINGS"
        />
        <ExportButton class="quiet" table="audit-scores">All scores</ExportButton>
      </template>
      {{ audit.answered }} of {{ audit.size }} articles are answered<template v-if="audit.disputed"
        >, and {{ audit.disputed }} in dispute are left out</template
      >. Intervals are 95%.
      <template v-if="audit.design === 'threshold'"
        >These are the closest calls, so the scores do not stand for the corpus.</template
      >
      <template v-if="unscoredNarrater"
        >The Narrater has learned from these answers, so only a new audit can score it.</template
      >
    </TableCard>
    <div class="columns">
      <ConfusionCard :result="chosen" :weighting="weighting" />
      <TableCard
        :title="`${LABELLER_TITLES[chosen.labeller]}, by class`"
        :rows="[...classes.keys()]"
        :columns="byClass"
      >
        <template v-if="weighting === 'sampled' && audit.design === 'class'">
          This sample has far less noise than the corpus, so it overstates the recall of the other
          classes.
        </template>
      </TableCard>
    </div>
  </template>
  <p v-else-if="results" class="card empty">
    The scores appear once articles are labelled and undisputed.
  </p>
  <AgreementCards v-if="results?.auditors.length" :results="results" />
</template>
