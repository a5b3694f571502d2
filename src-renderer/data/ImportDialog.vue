<script setup lang="ts">
import { computed, onMounted, reactive, useTemplateRef, watch } from 'vue'
import type { ImportOptions } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { longDate } from '#figures/format'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import ReadingOptions from './ReadingOptions.vue'
import SeriesPreview from './SeriesPreview.vue'
import { useImports, type Batch } from './store'

const KINDS = [
  { value: 'articles', title: 'Articles' },
  { value: 'series', title: 'Series' },
  { value: 'lexicon', title: 'Word list' },
  { value: 'features', title: 'Features' },
] as const

const props = defineProps<{ batch: Batch }>()
const imports = useImports()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value!.showModal())

const choice = reactive({ options: { kind: props.batch.kind } as ImportOptions })
const plain = () => JSON.parse(JSON.stringify(choice.options)) as ImportOptions
watch(
  () => choice.options.kind,
  (kind) => (choice.options = { kind }),
)

const answer = useQuery(
  async () => {
    const options = plain()
    const numbers = props.batch.files.map(({ number }) => number)
    return { asked: JSON.stringify(options), preview: await host.previewImport(numbers, options) }
  },
  { oneAtATime: true },
)
const preview = computed(() => answer.value?.preview)
const isReady = computed(
  () => answer.value?.asked === JSON.stringify(choice.options) && !preview.value?.problem,
)
const title = computed(() => {
  const [first, ...others] = props.batch.files
  return others.length ? `${first.name} and ${others.length} more` : first.name
})
</script>

<template>
  <dialog ref="dialog" aria-label="Preview" @close="imports.skip()">
    <header class="row">
      <h2 class="grow">
        {{ title }} <span v-if="preview?.format" class="muted">read as {{ preview.format }}</span>
      </h2>
      <SegmentedChoice v-model="choice.options.kind" label="The files hold" :options="KINDS" />
    </header>
    <ReadingOptions v-if="preview" v-model="choice.options" :preview="preview" />
    <p v-if="preview?.problem" class="caution" role="alert">{{ preview.problem }}</p>

    <div class="rows">
      <p v-if="!preview" class="empty">Reading…</p>
      <table v-else-if="preview.articles?.length">
        <thead>
          <tr>
            <th>Date</th>
            <th>Source</th>
            <th>Title</th>
            <th>Text</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(article, index) in preview.articles" :key="index">
            <td>{{ longDate(article.date) }}</td>
            <td>{{ article.source }}</td>
            <td>
              <span>{{ article.title }}</span>
            </td>
            <td class="muted">
              <span>{{ article.text }}</span>
            </td>
          </tr>
        </tbody>
      </table>
      <SeriesPreview v-else-if="preview.series" v-model="choice.options" :preview="preview" />
    </div>

    <ul v-if="preview?.report.length" class="muted">
      <li
        v-for="line in preview.report.filter((one) => !/^(Roles:|No series has)/.test(one))"
        :key="line"
      >
        {{ line }}
      </li>
    </ul>
    <footer class="row">
      <span class="grow muted">An import can be undone, under Data.</span>
      <button @click="dialog?.close()">Cancel</button>
      <button class="primary" :disabled="!isReady" @click="imports.confirm(plain())">Import</button>
    </footer>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 12px;
  width: 980px;
  height: min(640px, 90vh);
}
h2 span {
  margin-left: 6px;
  font-weight: 400;
}
.rows {
  flex: 1;
  min-height: 80px;
  overflow-y: auto;
}
th,
td {
  text-align: left;
  vertical-align: top;
}
td:first-child {
  white-space: nowrap;
}
td:nth-child(2) {
  width: 14%;
}
td:nth-child(3) {
  width: 28%;
}
td span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
ul {
  max-height: 110px;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
</style>
