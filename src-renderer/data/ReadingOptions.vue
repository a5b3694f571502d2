<script setup lang="ts">
import { computed } from 'vue'
import type { ImportOptions, Result } from '../../src-main/api/types'
import { capitalised } from '#figures/format'

/** What was taken from the files, each open to correction. */
const props = defineProps<{ preview: Result<'previewImport'> }>()
const options = defineModel<ImportOptions>({ required: true })

const ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'shift_jis',
  'gb18030',
]
const isArticles = computed(() => options.value.kind === 'articles')
const hasNumbers = computed(() => ['series', 'features'].includes(options.value.kind))
const fields = computed(() =>
  !props.preview.names?.length
    ? []
    : isArticles.value
      ? (['date', 'title', 'text', 'source', 'id'] as const)
      : (['date'] as const),
)
const typed = (event: Event) => (event.target as HTMLInputElement).value
const found = (value?: string) =>
  value ? `${value.replace('-first', ' first')} (found)` : 'from the file'
</script>

<template>
  <div class="options">
    <label v-for="field in fields" :key="field" class="field">
      {{ capitalised(field) }} column
      <select
        :value="options.columns?.[field] ?? preview.columns?.[field] ?? ''"
        @change="options.columns = { ...options.columns, [field]: typed($event) }"
      >
        <option value="">{{ isArticles ? 'none' : 'unnamed' }}</option>
        <option v-for="name in preview.names" :key="name">{{ name }}</option>
      </select>
    </label>
    <label v-if="options.kind !== 'lexicon'" class="field">
      Date order
      <select v-model="options.dateOrder">
        <option :value="undefined">
          {{ found(options.dateOrder ? undefined : preview.dateOrder) }}
        </option>
        <option value="day-first">day first</option>
        <option value="month-first">month first</option>
      </select>
    </label>
    <label v-if="!preview.sheets?.length" class="field">
      Encoding
      <select v-model="options.encoding">
        <option :value="undefined">
          {{ found(options.encoding ? undefined : preview.encoding) }}
        </option>
        <option v-for="name in ENCODINGS" :key="name">{{ name }}</option>
      </select>
    </label>
    <label v-if="options.sheet || (preview.sheets?.length ?? 0) > 1" class="field">
      Sheet
      <select v-model="options.sheet">
        <option :value="undefined">all</option>
        <option v-for="name in preview.sheets" :key="name">{{ name }}</option>
      </select>
    </label>
    <label
      v-if="isArticles && (options.source || preview.articles?.some(({ source }) => !source))"
      class="field"
    >
      Source, where none is given
      <input :value="options.source" @change="options.source = typed($event)" />
    </label>
    <label v-if="hasNumbers" class="field">
      Decimal mark
      <select v-model="options.decimal">
        <option :value="undefined">from the file</option>
        <option value=".">point</option>
        <option value=",">comma</option>
      </select>
    </label>
    <label v-if="preview.series?.some(({ frequency }) => frequency === 'daily')" class="field">
      A month is its days’
      <select v-model="options.aggregate">
        <option :value="undefined">mean</option>
        <option value="last">last value</option>
        <option value="sum">sum</option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 8px 12px;
}
select,
input {
  min-width: 0;
}
</style>
