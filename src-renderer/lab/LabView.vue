<script setup lang="ts">
import { computed } from 'vue'
import { useProject } from '../shell/project'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import ViewPage from '../ui/ViewPage.vue'
import DiagnosticsTab from './DiagnosticsTab.vue'
import ExperimentsTab from './ExperimentsTab.vue'
import FactorTab from './FactorTab.vue'
import LossCurves from './LossCurves.vue'
import MixedTab from './MixedTab.vue'
import ModelsTab from './ModelsTab.vue'
import ShocksTab from './ShocksTab.vue'
import { useLab } from './store'
import TrainingTab from './TrainingTab.vue'

const TABS = [
  { value: 'training', title: 'Training', page: TrainingTab, step: 'train' },
  { value: 'models', title: 'Models', page: ModelsTab, step: undefined },
  { value: 'shocks', title: 'Shocks', page: ShocksTab, step: undefined },
  { value: 'factors', title: 'Factor model', page: FactorTab, step: 'dfm' },
  { value: 'diagnostics', title: 'Diagnostics', page: DiagnosticsTab, step: 'diagnose' },
  { value: 'experiments', title: 'Experiments', page: ExperimentsTab, step: undefined },
  { value: 'mixed', title: 'Mixed frequency', page: MixedTab, step: 'mixed' },
] as const

const project = useProject()
const lab = useLab()
const tab = computed(() => TABS.find(({ value }) => value === lab.tab)!)
</script>

<template>
  <ViewPage title="Model lab" :step="tab.step">
    <template #actions
      ><SegmentedChoice v-model="lab.tab" label="Section" :options="TABS"
    /></template>
    <LossCurves v-if="project.progress?.curve" :curve="project.progress.curve" />
    <component :is="tab.page" />
  </ViewPage>
</template>
