<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import ArticleRow from '../ui/ArticleRow.vue'
import ClassTag from '../ui/ClassTag.vue'
import { count, longDate, signed } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import { useReader } from '../ui/reader'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import QuarterArticles from './QuarterArticles.vue'
import SplitTable from './SplitTable.vue'

const props = defineProps<{ narrative: Narrative; selected: number }>()
const emit = defineEmits<{ select: [index: number] }>()
const reader = useReader()
const quarter = computed(() => props.narrative.quarters[props.selected])
const story = computed(() => quarter.value.stories.at(0))
const tab = ref<'summary' | 'articles'>('summary')
</script>

<template>
  <section class="card" aria-label="Quarter">
    <header>
      <div>
        <select
          aria-label="Quarter shown"
          :value="selected"
          @change="emit('select', ($event.target as HTMLSelectElement).selectedIndex)"
        >
          <option v-for="(one, index) in narrative.quarters" :key="one.quarter" :value="index">
            {{ one.quarter }}
          </option>
        </select>
      </div>
      <abbr v-if="quarter.inSample" class="muted" :title="GLOSSARY.inSample">In sample</abbr>
      <abbr v-if="quarter.projected" class="muted" :title="GLOSSARY.projected">Projected</abbr>
      <button
        aria-label="Previous quarter"
        :disabled="selected === 0"
        @click="emit('select', selected - 1)"
      >
        ‹
      </button>
      <button
        aria-label="Next quarter"
        :disabled="selected === narrative.quarters.length - 1"
        @click="emit('select', selected + 1)"
      >
        ›
      </button>
    </header>
    <SplitTable :quarter="quarter" :mean-growth="narrative.meanGrowth" />

    <p v-if="!story" class="muted">
      No article is dated in this quarter, so its split rests on the series alone.
    </p>
    <template v-else>
      <SegmentedChoice
        v-model="tab"
        label="Part of the quarter"
        :options="[
          { value: 'summary', title: 'Summary' },
          { value: 'articles', title: `All ${count(quarter.articles)} articles` },
        ]"
      />
      <QuarterArticles v-if="tab === 'articles'" :quarter="quarter.quarter" />
      <template v-else>
        <article>
          <p class="eyebrow">
            {{ [story.source, longDate(story.date)].filter(Boolean).join(' · ') }}
          </p>
          <h2>{{ story.title }}</h2>
          <p v-if="story.sentences.join(' ') !== story.title" class="summary">
            {{ story.sentences.join(' ') }}
          </p>
          <footer>
            <ClassTag :name="story.class" />
            <span
              :title="`${GLOSSARY.sentiment} The quarter’s mean is ${signed(quarter.sentiment ?? 0, 2)}.`"
              >Sentiment {{ signed(story.sentiment, 2) }}</span
            >
            <button @click="reader.read(story.id, story.sentences)">Read article</button>
          </footer>
        </article>
        <div v-if="quarter.stories.length > 1">
          <p class="eyebrow">Runners-up</p>
          <ArticleRow
            v-for="other in quarter.stories.slice(1)"
            :key="other.id"
            :article="other"
            :excerpt="other.sentences.join(' ')"
          />
        </div>
      </template>
    </template>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 14px;
  overflow-y: auto;
}
.card > header {
  margin-bottom: -8px;
}
header select {
  padding: 0 4px 0 0;
  border: 0;
  font-size: 20px;
  font-weight: 650;
}
header option {
  font-size: 13px;
  font-weight: 400;
}
header abbr {
  margin-right: 6px;
  font-size: 12px;
}
header button {
  padding: 2px 10px;
}
article {
  display: grid;
  gap: 6px;
  overflow-wrap: anywhere;
}
.summary {
  font: 14px/1.55 var(--serif);
}
footer {
  display: flex;
  gap: 12px;
  align-items: center;
  color: var(--muted);
  font-size: 12px;
}
footer button {
  margin-left: auto;
  color: var(--ink);
}
</style>
