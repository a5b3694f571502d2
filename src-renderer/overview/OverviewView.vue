<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Result } from '../../src-main/api/types'
import { useFigure } from '../charts/figure'
import FigureCard from '../charts/FigureCard.vue'
import KeyNumbers from '../charts/KeyNumbers.vue'
import QuarterChart from '../cycle/QuarterChart.vue'
import { useCycle } from '../cycle/store'
import { useImports } from '../data/store'
import { usePremium } from '../premium/store'
import AddButton from '../reports/AddButton.vue'
import { host } from '../shell/host'

import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import { count, longDate } from '#figures/format'
import ViewPage from '../ui/ViewPage.vue'

import WordArticles from '../words/WordArticles.vue'

import LatestStory from './LatestStory.vue'

const RECENT_QUARTERS = 16
const CLOUD_WORDS = 30

const project = useProject()

const overview = useQuery(() => host.query('overview'))
const quarter = computed(() => overview.value?.quarter)
const story = useQuery(
  () => quarter.value && ask('story', { from: quarter.value.quarter, to: quarter.value.quarter }),
)
const outlook = useFigure(() => ({ name: 'outlook', args: { withHolding: true } }))
const cycle = useCycle()
function openFigure(key: string) {
  if (key !== 'holding') return cycle.show(key as 'story' | 'nowcast', quarter.value?.quarter)
  usePremium().$patch({ tab: 'forecast', month: undefined })
  project.view = 'Equity premium'
}
const picked = shallowRef<Result<'story'>['words'][number]>()

const stale = computed(() =>
  project.routine.filter(({ state, seconds }) => state !== 'current' && seconds !== undefined),
)
// The later steps are stale because the first are.
const causes = computed(() =>
  [...new Set(stale.value.map(({ reason }) => reason))].filter(
    (reason) => !/^the [\w ]+ step changed\.$/.test(reason!),
  ),
)

const imports = useImports()
</script>

<template>
  <ViewPage title="Overview">
    <template #actions>
      <span v-if="project.status?.articles.last" class="muted">
        {{ count(project.status.articles.count) }} articles, to
        {{ longDate(project.status.articles.last) }}
      </span>
      <button :disabled="project.busy" @click="imports.pick('articles')">Import articles…</button>
      <button
        :class="{ primary: project.isDue }"
        :disabled="project.busy || !project.isDue"
        @click="project.run()"
      >
        Update
      </button>
    </template>
    <p v-if="stale.length" class="caution">
      <b>Out of date:</b> {{ stale.map(({ title }) => title.toLowerCase()).join(', ') }}.
      <template v-if="causes.length">Why: {{ causes.join(' ') }}</template>
    </p>
    <template v-if="overview && (quarter || overview.holding)">
      <div v-if="outlook?.kind === 'numbers'" class="outlook">
        <KeyNumbers :figure="outlook" :open="openFigure" />
        <AddButton name="outlook" :args="{ withHolding: true }" />
      </div>
      <div class="pairs">
        <LatestStory v-if="quarter" :quarter="quarter" :sentences="story?.sentences ?? []" />
        <FigureCard
          v-if="quarter && story?.words.length"
          name="cloud"
          :args="{ to: quarter.quarter, limit: CLOUD_WORDS }"
          @pick="picked = story.words.find(({ word }) => word === $event)"
        />
        <QuarterChart name="nowcastChart" :args="{ last: RECENT_QUARTERS }" />
        <section class="card" aria-label="Changes">
          <header>
            <h2>What the last update changed</h2>
            <span v-if="overview.changes" class="muted"
              >since {{ longDate(overview.changes.since) }}</span
            >
          </header>
          <p v-for="line in overview.changes?.lines" :key="line" class="change">{{ line }}</p>
          <p v-if="!overview.changes" class="muted">
            Import new articles and press Update. What they changed is listed here.
          </p>
        </section>
      </div>
    </template>
    <p v-else-if="overview" class="card empty">
      This quarter’s story, nowcast and equity weight will stand here.
      <template v-if="project.isDue">Press Update to make them.</template>
      <button v-else class="link" @click="project.view = 'Data'">
        First import articles and series.
      </button>
    </p>
    <WordArticles
      v-if="picked && quarter"
      :word="picked"
      :span="[quarter.quarter, quarter.quarter]"
      @close="picked = undefined"
    />
  </ViewPage>
</template>

<style scoped>
.outlook {
  position: relative;
}
.outlook > .add {
  position: absolute;
  top: 11px;
  right: 10px;
}
.change {
  padding: 6px 0;
  border-top: 1px solid var(--line);
}
</style>
