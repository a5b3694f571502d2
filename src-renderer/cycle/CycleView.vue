<script setup lang="ts">
import { computed } from 'vue'
import LossCurves from '../lab/LossCurves.vue'
import NowcastTab from '../nowcast/NowcastTab.vue'
import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import { GLOSSARY } from '#figures/glossary'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'
import WordsTab from '../words/WordsTab.vue'
import ComparisonsTab from './ComparisonsTab.vue'
import PolicyTab from './PolicyTab.vue'
import { useCycle } from './store'
import StoryTab from './StoryTab.vue'
import StrengthTab from './StrengthTab.vue'

const TABS = [
  { value: 'story', title: 'Story', step: 'narrate', page: StoryTab, byRule: true },
  { value: 'words', title: 'Words', step: 'policy', page: WordsTab, byRule: false },
  { value: 'nowcast', title: 'Nowcasts', step: 'nowcast', page: NowcastTab, byRule: false },
  { value: 'strength', title: 'Strength', step: 'narrate', page: StrengthTab, byRule: true },
  {
    value: 'comparisons',
    title: 'Comparisons',
    step: 'nowcast',
    page: ComparisonsTab,
    byRule: true,
  },
  { value: 'policy', title: 'Policy', step: 'policy', page: PolicyTab, byRule: false },
] as const
const RULES = [
  { value: 'greedy', title: 'Greedy', hint: GLOSSARY.greedy },
  { value: 'policy', title: 'By policy', hint: GLOSSARY.policy },
] as const

const project = useProject()
const cycle = useCycle()
const tab = computed(() => TABS.find(({ value }) => value === cycle.tab)!)
const narrative = useQuery(() => ask('narrative', cycle.rule))
const step = computed(() =>
  tab.value.step === 'narrate' && cycle.rule === 'policy' ? 'policy' : tab.value.step,
)
</script>

<template>
  <ViewPage title="Business cycle" :step="narrative ? step : undefined">
    <template v-if="narrative" #actions>
      <SegmentedChoice
        v-if="tab.byRule && project.hasResult('policy')"
        v-model="cycle.rule"
        label="Rule"
        :options="RULES"
      />
      <SegmentedChoice v-model="cycle.tab" label="Section" :options="TABS" />
    </template>
    <template v-if="narrative">
      <StepPrompt v-if="step === 'policy'" step="policy" action="Learn the policy">
        The policy gives each article a probability of telling its quarter’s story. The word clouds
        and summaries rest on it.
      </StepPrompt>
      <StepPrompt v-else-if="step === 'nowcast'" step="nowcast" action="Make the nowcasts">
        What each quarter’s news said of growth before the statistics came, beside other models and
        other measures of the cycle.
      </StepPrompt>
      <component
        :is="tab.page"
        v-if="project.hasResult(step) || tab.value === 'policy'"
        :narrative="narrative"
      />
    </template>
    <template v-else>
      <StepPrompt step="narrate" action="Narrate the business cycle">
        Each quarter’s growth, split into demand, supply and noise, with the article that tells its
        story.
      </StepPrompt>
      <LossCurves v-if="project.progress?.curve" :curve="project.progress.curve" />
    </template>
  </ViewPage>
</template>
