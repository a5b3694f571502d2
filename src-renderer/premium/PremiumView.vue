<script setup lang="ts">
import { computed } from 'vue'
import { ask, useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'
import AttentionTab from './AttentionTab.vue'
import EvaluationTab from './EvaluationTab.vue'
import ForecastTab from './ForecastTab.vue'
import MonthPanel from './MonthPanel.vue'
import PredictorsTab from './PredictorsTab.vue'
import RobustnessTab from './RobustnessTab.vue'
import { usePremium } from './store'

const TABS = [
  { value: 'forecast', title: 'Forecast', component: ForecastTab },
  { value: 'evaluation', title: 'Evaluation', component: EvaluationTab },
  { value: 'predictors', title: 'Predictors', component: PredictorsTab, needsPredictors: true },
  { value: 'attention', title: 'Attention', component: AttentionTab, needsPredictors: true },
  { value: 'robustness', title: 'Robustness', component: RobustnessTab, needsPredictors: true },
] as const

const premium = usePremium()
const forecasts = useQuery(() => ask('forecasts'))
const tabs = computed(() =>
  TABS.filter((tab) => !('needsPredictors' in tab) || forecasts.value?.source !== 'none'),
)
const tab = computed(() => tabs.value.find(({ value }) => value === premium.tab) ?? TABS[0])
</script>

<template>
  <ViewPage title="Equity premium" :step="premium.step">
    <template v-if="forecasts" #actions>
      <SegmentedChoice v-model="premium.tab" label="Section" :options="tabs" />
      <ExportButton table="forecasts">Export forecasts…</ExportButton>
    </template>
    <div v-if="forecasts" class="beside-panel">
      <div :key="tab.value" class="stack">
        <component :is="tab.component" :forecasts="forecasts" />
      </div>
      <MonthPanel :forecasts="forecasts" />
    </div>
    <StepPrompt v-else step="portfolio" action="Forecast the equity premium">
      Next month’s equity premium from the tone of the news, and how well the same method would have
      forecast the past.
    </StepPrompt>
  </ViewPage>
</template>
