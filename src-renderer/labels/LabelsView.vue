<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AuditBar from '../audit/AuditBar.vue'
import AuditResults from '../audit/AuditResults.vue'
import AuditWorkbench from '../audit/AuditWorkbench.vue'
import DisputeQueue from '../audit/DisputeQueue.vue'
import NewAudit from '../audit/NewAudit.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'
import ClassesTab from './ClassesTab.vue'
import { useLabels } from './store'
import TuningTab from './TuningTab.vue'

const AUDIT_PAGES = { audit: AuditWorkbench, disputes: DisputeQueue, results: AuditResults }

const project = useProject()
const labels = useLabels()
const audits = useQuery(() => host.query('audits'))
const audit = computed(
  () => audits.value?.find(({ name }) => name === labels.audit) ?? audits.value?.at(-1),
)
const hasNewShocks = computed(
  () => project.status?.classes.join() !== project.status?.labelClasses.join(),
)
const drawing = ref(false)
watch(
  () => [labels.tab, labels.audit],
  () => (drawing.value = false),
)

const tabs = computed(() => [
  { value: 'classes' as const, title: 'Classes' },
  { value: 'audit' as const, title: 'Audit' },
  {
    value: 'disputes' as const,
    title: `Disputes${audit.value?.disputed ? ` (${audit.value.disputed})` : ''}`,
  },
  { value: 'results' as const, title: 'Results' },
  { value: 'tuning' as const, title: 'Tuning' },
])
// Every answer puts the labels out of date, and saying so would move the text under the reader's eyes.
const isAnswering = computed(() => labels.tab === 'audit' || labels.tab === 'disputes')
</script>

<template>
  <ViewPage title="Labels" :step="isAnswering ? undefined : 'label'">
    <template v-if="project.hasResult('label')" #actions>
      <SegmentedChoice v-model="labels.tab" label="Section" :options="tabs" />
    </template>
    <StepPrompt step="label" action="Label the articles">
      A sample of the training period’s articles is labelled with one of the shocks or as noise, and
      given a sentiment. The Narrater learns from these labels.
    </StepPrompt>
    <ClassesTab v-if="labels.tab === 'classes' || !project.hasResult('label')" />
    <p v-else-if="labels.tab === 'tuning' && hasNewShocks" class="card empty">
      The shocks have changed. Update the labels first.
    </p>
    <TuningTab v-else-if="labels.tab === 'tuning'" :audit="audit?.name" />
    <template v-else-if="audits">
      <NewAudit v-if="drawing || !audit" :earlier="audits.length" @close="drawing = false" />
      <template v-else>
        <AuditBar :audits="audits" :audit="audit" @draw="drawing = true" />
        <component :is="AUDIT_PAGES[labels.tab]" :key="audit.name" :audit="audit" />
      </template>
    </template>
  </ViewPage>
</template>
