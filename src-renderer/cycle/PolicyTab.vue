<script setup lang="ts">
import { reactive } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'

import { GLOSSARY } from '#figures/glossary'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import { useReader } from '../ui/reader'
import StepPrompt from '../ui/StepPrompt.vue'

import { usePriors } from './priors'
import { useCycle } from './store'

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
  <div v-if="project.hasResult('policy')" class="columns">
    <FigureCard name="learning" :height="160" />
    <FigureCard name="rewardVersions" />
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
