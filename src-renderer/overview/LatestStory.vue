<script setup lang="ts">
import { computed } from 'vue'
import type { NarrativeQuarter, Result } from '../../src-main/api/types'
import AddButton from '../reports/AddButton.vue'
import ClassTag from '../ui/ClassTag.vue'
import { byline } from '#figures/format'
import { useReader } from '../ui/reader'
import KeySentences from '../words/KeySentences.vue'

const OTHERS = 2

const props = defineProps<{ quarter: NarrativeQuarter; sentences: Result<'story'>['sentences'] }>()

const reader = useReader()
const story = computed(() => props.quarter.stories[0])
</script>

<template>
  <section class="card" aria-label="Story">
    <header>
      <h2>The story of {{ quarter.quarter }}</h2>
      <ClassTag class="muted" :name="story.class" />
      <AddButton name="chosenStory" :args="{ quarter: quarter.quarter }" />
    </header>
    <p class="lead">{{ story.lead }}</p>
    <button class="link muted source" @click="reader.read(story.id, story.sentences)">
      {{ story.lead === story.title ? '' : `${story.title} · ` }}{{ byline(story) }}
    </button>
    <div class="others">
      <KeySentences :sentences="sentences.filter(({ id }) => id !== story.id).slice(0, OTHERS)" />
    </div>
  </section>
</template>

<style scoped>
.lead {
  font: 17px/1.45 var(--serif);
  overflow-wrap: anywhere;
}

.source {
  margin-top: 4px;
  font-size: 12px;
}

.others:has(p) {
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
