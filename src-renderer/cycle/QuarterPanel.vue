<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import FigureTools from '../charts/FigureTools.vue'
import AddButton from '../reports/AddButton.vue'
import ArticleRow from '../ui/ArticleRow.vue'
import ClassTag from '../ui/ClassTag.vue'
import { byline, count, signed } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'
import PeriodPicker from '../ui/PeriodPicker.vue'
import { useReader } from '../ui/reader'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import QuarterArticles from './QuarterArticles.vue'
import SplitTable from './SplitTable.vue'
import { useCycle } from './store'

const props = defineProps<{ narrative: Narrative; selected: number }>()
const emit = defineEmits<{ select: [index: number] }>()
const reader = useReader()
const cycle = useCycle()
const quarter = computed(() => props.narrative.quarters[props.selected])
const story = computed(() => quarter.value.stories.at(0))
const tab = ref<'summary' | 'articles'>('summary')
</script>

<template>
  <section class="card stack" aria-label="Quarter">
    <PeriodPicker
      unit="Quarter"
      :periods="narrative.quarters.map((one) => one.quarter)"
      :selected="selected"
      @select="emit('select', $event)"
    >
      <abbr v-if="quarter.inSample" :title="GLOSSARY.inSample">In sample</abbr>
      <abbr v-if="quarter.projected" :title="GLOSSARY.projected">Projected</abbr>
    </PeriodPicker>
    <SplitTable
      :quarter="quarter"
      :classes="narrative.classes"
      :mean-growth="narrative.meanGrowth"
      :what-if="cycle.whatIf?.split"
    >
      <FigureTools name="splits" :args="{ quarter: quarter.quarter, rule: cycle.rule }" />
    </SplitTable>

    <p v-if="!story" class="muted">
      No article is dated in this quarter, so its split rests on the series alone.
    </p>
    <template v-else>
      <p v-if="quarter.articles === 1" class="muted">
        This is the quarter’s only article, so there was no choice, and its tone is the quarter’s.
      </p>
      <SegmentedChoice
        v-else
        v-model="tab"
        label="Part of the quarter"
        :options="[
          { value: 'summary', title: 'Summary' },
          { value: 'articles', title: `All ${count(quarter.articles)} articles` },
        ]"
      />
      <QuarterArticles
        v-if="tab === 'articles' && quarter.articles > 1"
        :quarter="quarter.quarter"
      />
      <template v-else>
        <article>
          <p class="eyebrow">
            {{ byline(story) }}
            <AddButton name="chosenStory" :args="{ quarter: quarter.quarter, rule: cycle.rule }" />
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
            <button @click="cycle.show('words', quarter.quarter)">Words</button>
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
article .add {
  float: right;
  margin-top: -3px;
  letter-spacing: 0;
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
  flex-wrap: wrap;
  white-space: nowrap;
  display: flex;
  gap: 12px;
  align-items: center;
  color: var(--muted);
  font-size: 12px;
}
footer button {
  color: var(--ink);
  white-space: nowrap;
}

footer > span + button {
  margin: 0 -6px 0 auto;
}
</style>
