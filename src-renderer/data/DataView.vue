<script setup lang="ts">
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'

import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count, longDate } from '#figures/format'
import ViewPage from '../ui/ViewPage.vue'
import AddCard from './AddCard.vue'

import CheckCard from './CheckCard.vue'
import HistoryCard from './HistoryCard.vue'
import NeedsCard from './NeedsCard.vue'
import SeriesCard from './SeriesCard.vue'
import { useImports } from './store'

const SERIES_ROLES = [
  'macro.gdp',
  'macro.prices',
  'macro.others',
  'narrater.trainEnd',
  'premium.market',
  'premium.riskFree',
  'premium.units',
  'premium.recession',
]
const LISTED_SOURCES = 6

const project = useProject()
const imports = useImports()
const coverage = useQuery(() => host.query('coverage'))
</script>

<template>
  <ViewPage title="Data">
    <AddCard />
    <NeedsCard />
    <HistoryCard />
    <CheckCard v-if="project.hasResult('narrate') || project.hasResult('forecast')" />

    <section v-if="coverage?.sources.length" class="card">
      <header>
        <h2>
          Articles <span class="muted">{{ count(project.status?.articles.count ?? 0) }}</span>
        </h2>
        <ExportButton class="quiet" table="articles" />
      </header>
      <div class="columns articles">
        <FigureCard bare name="articlesByYear" :height="130" />
        <div>
          <table>
            <thead>
              <tr>
                <th>Source</th>
                <th>Articles</th>
                <th>First</th>
                <th>Last</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="row in coverage.sources.slice(0, LISTED_SOURCES)" :key="row.source">
                <th>{{ row.source || 'No source' }}</th>
                <td>{{ count(row.count) }}</td>
                <td>{{ longDate(row.first) }}</td>
                <td>{{ longDate(row.last) }}</td>
              </tr>
            </tbody>
          </table>
          <p v-if="coverage.sources.length > LISTED_SOURCES" class="note">
            And {{ count(coverage.sources.length - LISTED_SOURCES) }} smaller sources.
          </p>
        </div>
      </div>
    </section>

    <SeriesCard><SettingFields :keys="SERIES_ROLES" /></SeriesCard>

    <section class="card">
      <header>
        <h2>Predictors of the equity premium</h2>
        <button :disabled="project.busy" @click="imports.pick('lexicon')">
          Import a word list…
        </button>
        <button
          :disabled="project.busy"
          title="A table with a month column and numbers, used in place of the concepts"
          @click="imports.pick('features')"
        >
          Import features…
        </button>
      </header>
      <SettingFields
        :keys="['premium.predictors', 'premium.lexicon', 'premium.window', 'premium.concepts']"
      />
    </section>
  </ViewPage>
</template>

<style scoped>
h2 span {
  margin-left: 6px;
  font-weight: 400;
}
.articles {
  gap: 32px;
}
</style>
