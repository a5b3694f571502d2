<script setup lang="ts">
import { vValue } from '../ui/kept-value'
import { computed, shallowRef } from 'vue'
import type { Narrative, Result } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import { useCycle } from '../cycle/store'
import AddButton from '../reports/AddButton.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import { count, percent } from '#figures/format'
import SpanPicker from '../ui/SpanPicker.vue'

import KeySentences from './KeySentences.vue'
import WordArticles from './WordArticles.vue'

const props = defineProps<{ narrative: Narrative }>()

const project = useProject()
const cycle = useCycle()
const periods = computed(() => props.narrative.quarters.map(({ quarter }) => quarter))
const span = computed({
  get(): [string, string] {
    const quarter = cycle.quarter ?? periods.value.at(-1)!
    return cycle.span ?? [quarter, quarter]
  },
  set(value) {
    cycle.quarter = value[1]
    cycle.span = value
  },
})
const name = computed(() => [...new Set(span.value)].join(' to '))
const story = useQuery(() => ask('story', { from: span.value[0], to: span.value[1] }))
const picked = shallowRef<Result<'story'>['words'][number]>()

const shifted = (by: number) =>
  span.value.map((quarter) => periods.value[periods.value.indexOf(quarter) + by]) as [
    string,
    string,
  ]
const settings = useQuery(() => host.query('settings'))
const stopWords = computed(
  () => settings.value?.find(({ key }) => key === 'words.stop')?.value ?? '',
)
const setStopWords = (text: string) => project.changeSettings({ 'words.stop': text })
</script>

<template>
  <div class="row">
    <SpanPicker v-model="span" :periods="periods" />
    <button aria-label="Earlier" :disabled="!shifted(-1)[0]" @click="span = shifted(-1)">‹</button>
    <button aria-label="Later" :disabled="!shifted(1)[1]" @click="span = shifted(1)">›</button>
    <span class="muted grow"
      >{{ count(story?.articles ?? 0) }}
      {{ story?.articles === 1 ? 'article, so the words are its own' : 'articles' }}</span
    >
    <input
      class="stop"
      aria-label="Stop words"
      placeholder="Stop words, separated by commas"
      v-value="stopWords"
      @change="setStopWords(($event.target as HTMLInputElement).value)"
    />
  </div>
  <div v-if="story?.words.length" class="beside-panel">
    <div class="stack">
      <FigureCard
        class="cloud"
        name="cloud"
        :args="{ from: span[0], to: span[1] }"
        @pick="picked = story.words.find(({ word }) => word === $event)"
      />
      <section class="card" aria-label="Summary">
        <header>
          <h2>In the articles’ own words</h2>
          <AddButton name="keySentences" :args="{ from: span[0], to: span[1] }" />
        </header>
        <KeySentences :sentences="story.sentences" />
      </section>
    </div>
    <section class="card stack" aria-label="Ranked words">
      <table>
        <tbody>
          <tr v-for="word in story.words" :key="word.word">
            <th>
              <button class="link" @click="picked = word">{{ word.word }}</button>
            </th>
            <td class="bar">
              <i :style="{ width: `${(100 * word.weight) / story.words[0].weight}%` }" />
            </td>
            <td>{{ percent(word.weight, 1) }}</td>
            <td>
              <button
                class="quiet"
                :aria-label="`Leave out ${word.word}`"
                title="Add to the stop words"
                @click="setStopWords([stopWords, word.word].filter(Boolean).join(', '))"
              >
                ✕
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
  <p v-else-if="story" class="card empty">
    No article is dated in {{ name }}, or none has a word to show.
  </p>
  <WordArticles v-if="picked" :word="picked" :span="span" @close="picked = undefined" />
</template>

<style scoped>
.stop {
  width: clamp(310px, 25vw, 420px);
}

.cloud {
  flex: 1;
}

th,
td {
  padding: 2px 0 2px 6px;
  border: 0;
}

.bar {
  width: 28%;
}

i {
  display: block;
  height: 8px;
  background: var(--noise);
}
</style>
