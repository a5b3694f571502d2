<script setup lang="ts">
import { GLOSSARY } from '#figures/glossary'
import { computed, ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import { ask, useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import ConfusionCard from './ConfusionCard.vue'
import type { AuditSummary } from './types'

const WEIGHTINGS = [
  { value: 'sampled', title: 'As sampled' },
  { value: 'reweighted', title: 'Reweighted to the corpus', hint: GLOSSARY.reweighted },
] as const

const props = defineProps<{ audit: AuditSummary }>()

const results = useQuery(() => ask('auditResults', props.audit.name))
const labellers = computed(
  () => results.value?.labellers.filter(({ articles }) => articles > 0) ?? [],
)
const chosenName = ref<string>()
const chosen = computed(
  () => labellers.value.find(({ labeller }) => labeller === chosenName.value) ?? labellers.value[0],
)
const wanted = ref<'sampled' | 'reweighted'>('sampled')
const args = computed(() => ({
  audit: props.audit.name,
  labeller: chosen.value.labeller,
  weighting: chosen.value.reweighted ? wanted.value : 'sampled',
}))
</script>

<template>
  <template v-if="chosen">
    <FigureCard name="auditScores" :args="args" :open="(name) => (chosenName = name)">
      <template #actions>
        <SegmentedChoice
          v-if="chosen.reweighted"
          v-model="wanted"
          label="Weighting"
          :options="WEIGHTINGS"
        />
        <ExportButton class="quiet" table="audit-scores">All scores</ExportButton>
      </template>
    </FigureCard>
    <div class="columns">
      <ConfusionCard :audit="audit.name" :result="chosen" :weighting="args.weighting" />
      <FigureCard name="auditClasses" :args="args" />
    </div>
  </template>
  <p v-else-if="results" class="card empty">
    The scores appear once articles are labelled and undisputed.
  </p>
  <div v-if="results?.auditors.length" class="columns">
    <FigureCard name="agreement" :args="{ audit: audit.name }" />
    <p v-if="!results.pairs.length" class="card empty">
      With a second auditor, the two are compared here.
    </p>
    <FigureCard name="tones" :args="{ audit: audit.name }" />
    <p v-if="!results.tones.length" class="card empty">
      Rate the tone as you label, and it is compared with automatic sentiment here.
    </p>
  </div>
</template>
