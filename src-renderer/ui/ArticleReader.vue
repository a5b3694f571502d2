<script setup lang="ts">
import { excerpt, byline, longDate } from '#figures/format'
import { useTextSelection } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import AddButton from '../reports/AddButton.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import MarkedText from './MarkedText.vue'
import { useReader } from './reader'
import SegmentedChoice from './SegmentedChoice.vue'
import { spansOf } from './spans'

const project = useProject()
const reader = useReader()
const dialog = useTemplateRef('dialog')
const article = useQuery(() => {
  const { id, marking } = reader
  if (id !== undefined)
    return host.query('article', { id, tone: marking === 'lexicon' ? marking : 'sentiment' })
})
const similar = useQuery(
  () => article.value && host.query('similar', { id: article.value.id, limit: 5 }),
)
watch(
  () => article.value?.id,
  (id) => {
    if (id === undefined) return
    dialog.value?.showModal()
    dialog.value?.scrollTo(0, 0)
  },
  { flush: 'post' },
)

const markings = computed(() => [
  {
    value: 'sentiment' as const,
    title: 'Sentiment',
    hint: 'Mark concepts, and the words that sentiment counts',
  },
  {
    value: 'lexicon' as const,
    title: 'Word list',
    hint: `Mark concepts, and the words of ${article.value?.lexicon}`,
  },
  { value: 'none' as const, title: 'Plain' },
])
const spansIn = (part: 'title' | 'text') => [
  ...spansOf(article.value![part], reader.passages),
  ...(reader.marking === 'none' ? [] : article.value!.marks[part]),
]

const OPENING = /^.{0,400}[.!?](?=\s|$)|^.{0,400}/su
const selection = useTextSelection()
/** The selected words if they are the article's own, or else those that led here, or its opening. */
const quoted = computed(() => {
  const { title, text } = article.value!
  const chosen = selection.text.value.trim()
  const isOwn = (words: string) =>
    words.includes(' ') && (text.includes(words) || title.includes(words))
  return isOwn(chosen)
    ? chosen
    : excerpt(text, reader.passages.filter(isOwn)) || OPENING.exec(text || title)![0]
})

async function toggleExcluded() {
  const { id, excluded } = article.value!
  await host.query('exclude', { ids: [id], excluded: !excluded.article })
  await project.refresh()
}
</script>

<template>
  <dialog ref="dialog" closedby="any" aria-label="Article" @close="reader.id = undefined">
    <template v-if="article">
      <header>
        <p class="eyebrow">{{ byline(article) }}</p>
        <AddButton
          name="quotation"
          :args="{ id: article.id, text: quoted }"
          :title="`Quote in the report: “${quoted.slice(0, 80)}…” Select other words to quote those.`"
        />
        <SegmentedChoice v-model="reader.marking" label="Marks" :options="markings" />
        <button class="quiet" aria-label="Close" @click="dialog?.close()">✕</button>
      </header>
      <h1><MarkedText :text="article.title" :spans="spansIn('title')" /></h1>
      <p class="prose"><MarkedText :text="article.text" :spans="spansIn('text')" /></p>
      <footer>
        <p class="note">
          <template v-if="reader.marking !== 'none'">
            <mark class="concept">Concept</mark> <mark class="positive">Good news</mark>
            <mark class="negative">Bad news</mark>
          </template>
          Article {{ article.id }}
        </p>
        <span v-if="article.excluded.source" class="caution">Its source is excluded</span>
        <button v-else @click="toggleExcluded">
          {{
            article.excluded.article ? 'Include in the analyses again' : 'Exclude from the analyses'
          }}
        </button>
      </footer>
      <section v-if="similar?.length" aria-label="Similar articles">
        <p class="eyebrow">Similar articles</p>
        <button
          v-for="other in similar"
          :key="other.id"
          class="similar"
          @click="reader.read(other.id)"
        >
          <span class="muted">{{ longDate(other.date) }}</span>
          <b>{{ other.title }}</b> {{ other.after === other.title ? '' : other.after }}
        </button>
      </section>
    </template>
  </dialog>
</template>

<style scoped>
dialog {
  width: 720px;
  max-height: 84vh;
  padding: 18px 32px 22px;
}

header,
footer {
  display: flex;
  gap: 10px;
  align-items: center;
  margin-bottom: 12px;
  font-size: 12px;
}

header > p,
footer > p {
  flex: 1;
  margin: 0;
}

footer mark {
  margin-right: 8px;
}

.prose {
  margin: 14px 0;
}

.similar {
  display: block;
  width: 100%;
  overflow: hidden;
  padding: 5px 0;
  border-width: 1px 0 0;
  border-radius: 0;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.similar span {
  display: inline-block;
  width: 92px;
}

.similar b {
  font-weight: 580;
}
</style>
