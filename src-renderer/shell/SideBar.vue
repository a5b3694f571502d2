<script setup lang="ts">
import type { ViewName } from '../../src-main/api/types'
import { useReports } from '../reports/store'
import JobProgress from './JobProgress.vue'
import { useProject } from './project'

defineProps<{ views: ViewName[] }>()
const project = useProject()
const reports = useReports()
const close = async () => (await reports.mayLeave()) && project.close()
const STATES = {
  current: 'up to date',
  'out of date': 'out of date',
  'not run': 'not run',
  blocked: 'needs data',
}
</script>

<template>
  <aside>
    <header>
      <p class="eyebrow">Narrative Desk</p>
      <h2 :title="project.file?.path">{{ project.file?.name }}</h2>
    </header>
    <nav>
      <button
        v-for="view in views"
        :key="view"
        :aria-current="view === project.view ? 'page' : undefined"
        @click="project.view = view"
      >
        {{ view }}
      </button>
    </nav>
    <section aria-label="Steps">
      <p v-for="step in project.routine" :key="step.step" class="step" :title="step.reason">
        {{ step.title }}
        <span v-if="project.progress?.step === step.step" class="running">running</span>
        <span v-else :class="{ stale: step.state === 'out of date' }">{{
          STATES[step.state]
        }}</span>
      </p>
      <JobProgress v-if="project.busy" />
      <button
        v-else
        :class="{ primary: project.isDue }"
        :disabled="!project.isDue"
        @click="project.run()"
      >
        Run
      </button>
    </section>
    <button class="quiet" @click="close">Close project</button>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  gap: 14px;
  padding: 18px 12px 10px;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
header {
  padding: 0 10px;
}
h2 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
nav {
  display: grid;
  flex: 1;
  gap: 2px;
  align-content: start;
}
nav button {
  padding: 7px 10px;
  border: 0;
  background: none;
  color: var(--muted);
  text-align: left;
}
nav button:hover,
nav button[aria-current] {
  background: var(--wash);
  color: var(--ink);
}
nav button[aria-current] {
  font-weight: 600;
}
section {
  display: grid;
  gap: 5px;
  padding: 14px 6px 0;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
section > :last-child {
  margin-top: 8px;
}
.step {
  display: flex;
  justify-content: space-between;
}
.step span {
  color: var(--muted);
}
.step .running {
  color: var(--ink);
  font-weight: 600;
}
.step .stale {
  color: var(--caution);
  font-weight: 600;
}
@media (height < 800px) {
  aside {
    gap: 8px;
    overflow-y: auto;
  }
  nav button {
    padding-block: 3px;
  }
}
</style>
