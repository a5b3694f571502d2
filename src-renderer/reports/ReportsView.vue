<script setup lang="ts">
import { until } from '@vueuse/core'
import { dateAndTime, fileName } from '#figures/format'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Args, ReportFormat, Result } from '../../src-main/api/types'
import { useCycle } from '../cycle/store'
import { useLabels } from '../labels/store'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useQuery } from '../shell/query'
import DropMenu from '../ui/DropMenu.vue'
import ViewPage from '../ui/ViewPage.vue'
import ReportEditor from './ReportEditor.vue'
import { useReports } from './store'

type Template = Args<'createReport'>['template']

const FORMATS: Record<ReportFormat, string> = {
  pdf: 'PDF',
  docx: 'Word',
  html: 'Web page',
  md: 'Markdown',
}

const reports = useReports()
const notices = useNotices()
const cycle = useCycle()
const labels = useLabels()
const templates = computed((): { template: Template; title: string; about: string }[] => [
  {
    template: 'note',
    title: `Quarterly note${cycle.quarter ? `, ${cycle.quarter}` : ''}`,
    about:
      'The split, its story, the words and the nowcast, for the quarter that is open under Business cycle.',
  },
  {
    template: 'audit',
    title: 'Label audit',
    about: 'How the automatic labels did against the auditors’.',
  },
  {
    template: 'tear-sheet',
    title: 'Portfolio tear sheet',
    about: 'The position, its causes and the record.',
  },
  {
    template: 'methods',
    title: 'Methods appendix',
    about: 'The data, the methods and the settings.',
  },
  {
    template: undefined,
    title: 'Blank report',
    about: 'Add charts, tables and quotations from any view.',
  },
])

const list = useQuery(
  () => (void [reports.changes, reports.state === 'saved'], host.query('reports')),
)
const versions = shallowRef<Result<'reportVersions'>>([])
const shown = shallowRef<{ key: number; draft: Result<'report'>; version?: string; id: symbol }>()
const isDeleting = ref(false)
const isWorking = ref(false)

watch(
  () => reports.changes,
  async () => {
    // The stored text would take the place of what waits to be saved.
    await reports.flush().catch(() => until(() => reports.state).toBe('saved'))
    const key = (reports.current ??= (await host.query('reports')).at(0)?.key)
    shown.value =
      key === undefined ? undefined : { key, draft: await host.query('report', key), id: Symbol() }
    isDeleting.value = false
  },
  { immediate: true },
)

async function working(work: () => Promise<unknown>) {
  isWorking.value = true
  await work().finally(() => (isWorking.value = false))
}
const create = (template: Template) =>
  working(() =>
    reports.show(() =>
      host.query('createReport', { template, quarter: cycle.quarter, audit: labels.audit }),
    ),
  )
const choose = (key: number) => reports.show(() => Promise.resolve(key))
const remove = () =>
  reports.show(async () => void (await host.query('removeReport', shown.value!.key)))
const listVersions = async () =>
  (versions.value = await host.query('reportVersions', shown.value!.key))

async function showVersion({ key, saved }: Result<'reportVersions'>[number]) {
  await reports.flush()
  shown.value = {
    key: shown.value!.key,
    draft: await host.query('reportVersion', key),
    version: saved,
    id: Symbol(),
  }
}

const restore = ({ key, draft } = shown.value!) =>
  reports.show(() => host.query('saveReport', { key, ...draft, keep: true }).then(() => key))

const exportAs = (format: ReportFormat) =>
  working(async () => {
    await reports.flush()
    const { key } = shown.value!
    notices.saved(
      await host.exportReport(
        key,
        fileName((await host.query('report', key)).title) || 'report',
        format,
      ),
    )
  })
const saveRecipe = async () => notices.saved(await host.saveRecipe())
</script>

<template>
  <ViewPage title="Reports">
    <template v-if="shown" #actions>
      <select
        aria-label="Report"
        :value="shown.key"
        @change="choose(Number(($event.target as HTMLSelectElement).value))"
      >
        <option v-for="{ key, title } in list" :key="key" :value="key">
          {{ title || 'Untitled' }}
        </option>
      </select>
      <DropMenu label="New" :disabled="isWorking">
        <button
          v-for="{ template, title, about } in templates"
          :key="title"
          :title="about"
          @click="create(template)"
        >
          {{ title }}
        </button>
      </DropMenu>
      <DropMenu label="Versions" @open="listVersions">
        <button v-for="version in versions" :key="version.key" @click="showVersion(version)">
          {{ dateAndTime(version.saved) }}
        </button>
        <button v-if="!versions.length" disabled>One is kept every five minutes of writing</button>
      </DropMenu>
      <button @click="isDeleting = true">Delete</button>
      <DropMenu label="Export" look="primary" :disabled="isWorking || Boolean(shown.version)">
        <button v-for="(title, format) in FORMATS" :key="format" @click="exportAs(format)">
          {{ title }}…
        </button>
        <button
          title="The settings, seeds, model revisions and checksums behind today’s results"
          @click="saveRecipe"
        >
          The current recipe…
        </button>
      </DropMenu>
    </template>

    <p v-if="isWorking" class="muted">Working on the report…</p>
    <p v-if="isDeleting" class="caution row">
      <span class="grow">Delete this report and all of its versions?</span>
      <button @click="remove">Delete it for good</button
      ><button @click="isDeleting = false">Keep</button>
    </p>
    <p v-if="shown?.version" class="caution row">
      <span class="grow"
        >This is the version of {{ dateAndTime(shown.version) }}. Restoring it keeps the present
        text as a version too.</span
      >
      <button @click="restore()">Restore it</button
      ><button @click="choose(shown.key)">Back to the draft</button>
    </p>
    <ReportEditor
      v-if="shown"
      :key="shown.id"
      :draft="shown.draft"
      :report="shown.version ? undefined : shown.key"
    />
    <template v-else-if="list?.length === 0">
      <p class="muted">
        A report drafts itself from the results, and its figures stay as they were until you update
        them.
      </p>
      <div class="templates">
        <button
          v-for="{ template, title, about } in templates"
          :key="title"
          class="card"
          :disabled="isWorking"
          @click="create(template)"
        >
          <h2>{{ title }}</h2>
          <span class="muted">{{ about }}</span>
        </button>
      </div>
    </template>
  </ViewPage>
</template>

<style scoped>
select {
  max-width: 340px;
}
.templates {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 14px;
}
.templates > button {
  display: grid;
  gap: 4px;
  align-content: start;
  text-align: left;
}
</style>
