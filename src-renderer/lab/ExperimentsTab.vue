<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Result } from '../../src-main/api/types'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import { capitalised } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import PermutationCharts from './PermutationCharts.vue'

type Ablation = NonNullable<Result<'experiments'>['ablations']>[number]
type Simulation = NonNullable<Result<'experiments'>['simulations']>[number]

const TITLES: Partial<Record<string, string>> = {
  'no-text': 'No text (NoTxt)',
  'no-series': 'No series encoder (NoTS)',
  'text-compressed': 'Narrow, text compressed (TxtComp)',
  'series-expanded': 'Narrow, series expanded (TsExp)',
  'no-fine-tuning': 'No fine-tuning (NoFt)',
  'no-multitask': 'No class or sentiment task (noMTL)',
  mixed: 'Mixed frequency',
}
const NAME = {
  title: 'Model',
  value: ({ name }: { name: string }) => TITLES[name] ?? capitalised(name),
}
const RATIO = 'Below one, the benchmark does better'
const ABLATIONS: Column<Ablation>[] = [
  NAME,
  { title: 'Accuracy', digits: 3, value: (row) => row.accuracy },
  { title: 'Ratio', hint: RATIO, muted: true, value: (row) => row.accuracyRatio },
  { title: 'Sentiment RMSE', digits: 3, value: (row) => row.sentiment },
  { title: 'Ratio', hint: RATIO, muted: true, value: (row) => row.sentimentRatio },
  { title: 'Cycle RMSE', digits: 3, value: (row) => row.cycle },
  { title: 'Ratio', hint: RATIO, muted: true, value: (row) => row.cycleRatio },
  {
    title: 'Unseen: accuracy',
    hint: GLOSSARY.unseen,
    digits: 3,
    value: (row) => row.unseenAccuracy,
  },
  { title: 'Unseen: cycle', hint: GLOSSARY.unseen, digits: 3, value: (row) => row.unseenCycle },
]
const SIMULATIONS: Column<Simulation>[] = [
  NAME,
  { title: 'Class', digits: 3, value: ({ ratios }) => ratios.accuracy },
  { title: 'Sentiment', digits: 3, value: ({ ratios }) => ratios.sentiment },
  { title: 'Cycle', digits: 3, value: ({ ratios }) => ratios.cycle },
]

const experiments = useQuery(() => host.query('experiments'))
const chosenName = ref<string>()
const chosen = computed(
  () =>
    experiments.value?.simulations?.find(({ name }) => name === chosenName.value) ??
    experiments.value?.simulations?.[0],
)
</script>

<template>
  <OutdatedNotice step="ablations" />
  <StepPrompt step="ablations" action="Run the ablations">
    Train the network again with one part removed or narrowed at a time. Cancel whenever you like:
    the queue goes on from where it stopped.
  </StepPrompt>
  <TableCard
    v-if="experiments?.ablations"
    title="Ablations and variants"
    :rows="experiments.ablations"
    :columns="ABLATIONS"
    :is-key="(row) => row.name === 'benchmark'"
  >
    All had the same training, and are scored on seen texts unless it says otherwise. The topic
    model’s accuracy is over its finer classes, and the mixed one’s is that of picking the true
    article of ten.
  </TableCard>
  <OutdatedNotice step="simulations" />
  <StepPrompt step="simulations" action="Try other simulations">
    Train on simulations that tie the texts to the shocks more sharply, or sometimes not at all, and
    test each model on all of them.
  </StepPrompt>
  <template v-if="experiments?.simulations && chosen">
    <TableCard
      title="Other simulations, tested on all five"
      :rows="experiments.simulations"
      :columns="SIMULATIONS"
      :is-key="(row) => row === chosen"
      :open="(row) => (chosenName = row.name)"
    >
      Relative to the benchmark: below one is better than it. Click a model for its permutation
      tests.
    </TableCard>
    <PermutationCharts :rows="chosen.permutations" />
  </template>
  <section class="card">
    <header><h2>How experiments are trained</h2></header>
    <SettingFields :keys="['lab.quick', 'lab.epochs']" />
  </section>
</template>
