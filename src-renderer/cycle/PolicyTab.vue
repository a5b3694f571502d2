<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Narrative, Result } from '../../src-main/api/types'
import { numberedLines } from '../charts/numbered-lines'
import ChartCard from '../charts/ChartCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import { GLOSSARY } from '../ui/glossary'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import { useReader } from '../ui/reader'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import { usePriors } from './priors'
import { useCycle } from './store'

const VERSIONS = { full: 'All terms', rmse: 'Fit alone', 'rmse-prior': 'Fit and priors' }
const COLUMNS: Column<NonNullable<Result<'learning'>['versions']>[number]>[] = [
  { title: 'Rewards', value: ({ preset }) => VERSIONS[preset] },
  {
    title: 'Same class',
    hint: 'The share of quarters in which its article has the class of the greedy rule’s',
    value: (row) => row.sameClass,
  },
  { title: 'Same article', value: (row) => row.sameArticle },
  { title: 'Cycle correlation', value: (row) => row.cycleCorrelation },
  {
    title: 'RMSE',
    hint: 'Of eight-quarter growth after the training sample, in points',
    value: (row) => row.rmse,
  },
]
const WEIGHTS = [
  'policy.rewards',
  'reward.fit',
  'reward.consensus',
  'reward.salience',
  'policy.fundamental',
  'policy.prior',
  'policy.persistence',
]

const props = defineProps<{ narrative: Narrative }>()

const project = useProject()
const cycle = useCycle()
const reader = useReader()
const setPrior = usePriors()
const priors = useQuery(() => host.query('priors'))
const learning = useQuery(() => host.query('learning'))
const curve = computed(() => learning.value?.policy?.curve ?? [])
const draft = reactive({
  quarter: cycle.quarter ?? project.status?.trainEnd ?? props.narrative.quarters[0].quarter,
  text: '',
})

async function add() {
  await setPrior(draft.quarter, { text: draft.text })
  draft.text = ''
}
</script>

<template>
  <section class="card" aria-label="Priors">
    <header>
      <h2><abbr :title="GLOSSARY.prior">Narrative priors</abbr></h2>
    </header>
    <div v-for="prior in priors" :key="prior.quarter" class="prior">
      <button class="link" @click="cycle.show('words', prior.quarter)">{{ prior.quarter }}</button>
      <div>
        <p class="text">
          <button v-if="prior.id" class="link" @click="reader.read(prior.id)">
            Pinned article:
          </button>
          {{ prior.text }}
        </p>
        <p v-if="prior.unused" class="caution">Not used. {{ prior.unused }}</p>
      </div>
      <button
        class="quiet"
        :aria-label="`Remove the prior for ${prior.quarter}`"
        @click="setPrior(prior.quarter, {})"
      >
        Remove
      </button>
    </div>
    <form class="prior" @submit.prevent="add">
      <select v-model="draft.quarter" aria-label="Quarter of the prior">
        <option v-for="{ quarter } in narrative.quarters" :key="quarter">{{ quarter }}</option>
      </select>
      <input
        v-model="draft.text"
        required
        maxlength="20000"
        aria-label="Reference text"
        placeholder="What was this quarter about? Or pin an article under Story."
      />
      <button>Set</button>
    </form>
  </section>
  <div v-if="learning?.policy" class="columns">
    <ChartCard
      title="Learning"
      :subtitle="`Mean expected reward on the training quarters’ slates. The parameters of step ${learning.policy.bestStep} are kept.`"
      :height="160"
      :option="
        numberedLines(
          curve.map(({ step }) => step),
          'Step',
          [{ name: 'Expected reward', colour: 'ink', values: curve.map(({ reward }) => reward) }],
        )
      "
      :table="
        () => ({
          columns: ['step', 'loss', 'expected_reward'],
          rows: curve.map(({ step, loss, reward }) => [step, loss, reward]),
        })
      "
    />
    <TableCard
      v-if="learning.versions"
      title="Reward versions against the greedy rule"
      :rows="learning.versions"
      :columns="COLUMNS"
    />
    <StepPrompt step="reward-versions" action="Compare the versions"
      >Learn the paper’s three versions of the reward, and compare each with the greedy
      rule.</StepPrompt
    >
  </div>
  <OutdatedNotice step="reward-versions" />
  <section class="card">
    <header><h2>What the policy is rewarded for</h2></header>
    <SettingFields :keys="WEIGHTS" />
  </section>
</template>

<style scoped>
.prior {
  display: grid;
  grid-template-columns: 100px minmax(0, 1fr) auto;
  gap: 10px;
  align-items: center;
  padding: 7px 0;
  border-top: 1px solid var(--line);
}

.text {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.caution {
  margin-top: 4px;
  font-size: 12px;
}
</style>
