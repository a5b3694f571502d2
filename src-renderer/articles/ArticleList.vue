<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ClassTag from '../ui/ClassTag.vue'
import { longDate, signed } from '#figures/format'
import MarkedText from '../ui/MarkedText.vue'
import { useReader } from '../ui/reader'
import { spansOf } from '../ui/spans'

/** Any number of articles. Only those in and near view are fetched and drawn. */
const props = defineProps<{ keys: ArrayLike<number>; query?: string; inContext?: boolean }>()

const PAGE = 20
const LABELLERS = {
  people: 'The class is people’s',
  labels: 'Model-labelled for training',
  narrater: 'Model-labelled by the Narrater',
}

const lastWords = (text: string) =>
  text.length > 50 ? text.slice(-50).replace(/^\S*\s/, '… ') : text

const reader = useReader()
const frame = useTemplateRef('frame')
const { height } = useElementSize(frame, { width: 0, height: 800 })
const rowHeight = computed(() => (props.inContext ? 28 : 52))
const scrolled = ref(0)
const pageAt = (pixel: number) => Math.floor(pixel / rowHeight.value / PAGE)
const first = computed(() => Math.max(0, pageAt(scrolled.value) - 1) * PAGE)
const end = computed(() =>
  Math.min(props.keys.length, (pageAt(scrolled.value + height.value) + 2) * PAGE),
)
const shown = useQuery(
  async () => {
    const from = first.value
    const keys = Array.from({ length: end.value - from }, (_, i) => props.keys[from + i])
    return { from, articles: await host.query('articleList', { keys, query: props.query }) }
  },
  { oneAtATime: true },
)
</script>

<template>
  <div
    ref="frame"
    class="frame"
    role="group"
    aria-label="Articles"
    @scroll.passive="scrolled = frame!.scrollTop"
  >
    <div class="rows" :style="{ height: `${keys.length * rowHeight}px` }">
      <button
        v-for="(article, i) in shown?.articles"
        :key="article.key"
        :class="{ excluded: article.excluded }"
        :style="{ top: `${(shown!.from + i) * rowHeight}px`, height: `${rowHeight}px` }"
        @click="reader.read(article.id, article.hits)"
      >
        <span class="date muted">{{ longDate(article.date) }}</span>
        <span v-if="inContext" class="context">
          <span v-if="article.hit" class="before"
            ><span>{{ article.before }}</span></span
          >
          <span class="line"
            ><mark class="found">{{ article.hit }}</mark
            >{{ article.after }}</span
          >
        </span>
        <span v-else class="words">
          <b class="line"
            ><MarkedText :text="article.title" :spans="spansOf(article.title, article.hits)"
          /></b>
          <span
            v-if="article.before + article.hit + article.after === article.title"
            class="line muted"
            >{{ article.source }}</span
          >
          <span v-else class="line muted"
            >{{ lastWords(article.before) }}<mark class="found">{{ article.hit }}</mark
            >{{ article.after }}</span
          >
        </span>
        <span v-if="article.excluded" class="label muted">Excluded</span>
        <span
          v-else-if="article.label"
          class="label muted"
          :title="LABELLERS[article.label.labeller]"
        >
          <ClassTag :name="article.label.class" />{{ signed(article.label.sentiment, 2) }}
        </span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.frame {
  flex: 1 1 0;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  contain: strict;
}

.rows {
  position: relative;
}

button {
  position: absolute;
  display: grid;
  grid-template-columns: 88px minmax(0, 1fr) 112px;
  gap: 10px;
  align-items: center;
  width: 100%;
  padding: 0 8px 0 0;
  border-width: 0 0 1px;
  border-radius: 0;
  outline-offset: -2px;
  text-align: left;
}

.excluded > :nth-child(2) {
  text-decoration: line-through var(--muted);
}

.date,
.label {
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.label {
  display: flex;
  justify-content: space-between;
}

.words {
  display: grid;
}

b {
  font-weight: 580;
}

.line {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}

.context {
  display: flex;
}

.before {
  display: flex;
  flex: 0 0 45%;
  justify-content: end;
  overflow: hidden;
  white-space: pre;
  mask: linear-gradient(to right, transparent, black 30px);
}
</style>
