<script setup lang="ts">
import { computed } from 'vue'
import LossCurves from '../lab/LossCurves.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { GLOSSARY } from '../ui/glossary'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'
import CycleChart from './CycleChart.vue'
import QuarterPanel from './QuarterPanel.vue'
import { useCycle, type Estimate } from './store'

const ESTIMATES: { value: Estimate; title: string; hint: string }[] = [
  { value: 'realTime', title: 'Real time', hint: GLOSSARY.realTime },
  { value: 'smoothed', title: 'Smoothed', hint: GLOSSARY.smoothed },
]

const project = useProject()
const cycle = useCycle()
const narrative = useQuery(() => host.query('narrative'))
const quarters = computed(() => narrative.value?.quarters ?? [])
const selected = computed(() => {
  const index = quarters.value.findIndex(({ quarter }) => quarter === cycle.quarter)
  return index < 0 ? quarters.value.length - 1 : index
})

function select(index: number) {
  if (index in quarters.value) cycle.quarter = quarters.value[index].quarter
}
</script>

<template>
  <ViewPage title="Business cycle" step="narrate">
    <template v-if="narrative" #actions>
      <SegmentedChoice v-model="cycle.estimate" label="Estimate" :options="ESTIMATES" />
      <ExportButton table="summaries">Export summaries…</ExportButton>
    </template>
    <div v-if="narrative" class="beside-panel">
      <CycleChart :narrative="narrative" :selected="selected" @select="select" />
      <QuarterPanel :narrative="narrative" :selected="selected" @select="select" />
    </div>
    <template v-else>
      <StepPrompt step="narrate" action="Narrate the business cycle">
        Each quarter’s growth, split into demand, supply and noise, with the article that tells its
        story.
      </StepPrompt>
      <LossCurves v-if="project.progress?.curve" :curve="project.progress.curve" />
    </template>
  </ViewPage>
</template>
