<script setup lang="ts">
import { ref } from 'vue'
import { useLabels } from '../labels/store'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'
import ExportButton from '../ui/ExportButton.vue'
import { DESIGNS, type AuditSummary } from './types'

const props = defineProps<{ audits: AuditSummary[]; audit: AuditSummary }>()
const emit = defineEmits<{ draw: [] }>()

const project = useProject()
const notices = useNotices()
const labels = useLabels()
const replace = ref(false)
const removing = ref(false)

async function saveSheet() {
  notices.saved(await host.saveAuditSheet(props.audit.name))
}

async function importSheets() {
  const messages = await project.perform(() =>
    host.importFiles({ kind: 'labels', replace: replace.value }),
  )
  replace.value = false
  if (messages) notices.tell(...messages)
}

async function remove() {
  await host.query('removeAudit', props.audit.name)
  labels.audit = undefined
  removing.value = false
  await project.refresh()
}
</script>

<template>
  <div class="row">
    <select
      aria-label="Audit shown"
      :value="audit.name"
      @change="labels.audit = ($event.target as HTMLSelectElement).value"
    >
      <option v-for="{ name } in audits" :key="name">{{ name }}</option>
    </select>
    <template v-if="removing">
      <span class="grow">Remove this sample? People’s labels stay, and are still used.</span>
      <button @click="remove">Remove it</button>
      <button class="primary" @click="removing = false">Keep it</button>
    </template>
    <template v-else>
      <span class="muted grow">
        {{ DESIGNS[audit.design].title }} · seed {{ audit.seed }}{{ audit.blind ? ' · blind' : '' }}
        <button class="quiet" @click="emit('draw')">New audit</button>
        <button class="quiet" @click="removing = true">Remove</button>
      </span>
      <ExportButton class="quiet" table="answers">Export answers</ExportButton>
      <button
        title="A workbook with the sample and the guidelines, and no labels"
        @click="saveSheet"
      >
        Save for a colleague…
      </button>
      <button :disabled="project.busy" @click="importSheets">Import labels…</button>
      <label
        class="muted"
        title="Let a corrected workbook replace the same auditor’s earlier labels"
      >
        <input v-model="replace" type="checkbox" /> Replace
      </label>
    </template>
  </div>
</template>

<style scoped>
select {
  max-width: 220px;
  font-weight: 580;
}

.quiet {
  color: var(--ink);
}

span > .quiet:first-child {
  margin-left: 8px;
}
</style>
