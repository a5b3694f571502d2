<script setup lang="ts">
import { ref } from 'vue'
import type { Args } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count, longDate } from '../ui/format'
import ViewPage from '../ui/ViewPage.vue'
import { coverageChart, seriesChart } from './charts'

const describeTransform = (name: string) =>
  name.replace(/^(\D+)(\d)$/, '$2-quarter $1').replace('growth', 'growth, %')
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
const notices = useNotices()
const coverage = useQuery(() => host.query('coverage'))
const panel = useQuery(async () =>
  (await host.query('panel')).filter(({ points }) => points.length > 0),
)
const dateOrder = ref<Args<'importFiles'>['dateOrder']>()

async function importFiles(kind: Args<'importFiles'>['kind']) {
  const messages = await project.perform(() =>
    host.importFiles({ kind, dateOrder: dateOrder.value }),
  )
  if (messages) notices.tell(...messages)
}
</script>

<template>
  <ViewPage title="Data">
    <template #actions>
      <label for="date-order" class="muted">Date order</label>
      <select id="date-order" v-model="dateOrder" title="How to read a date such as 03/04/2020">
        <option :value="undefined">from the file</option>
        <option value="day-first">day first</option>
        <option value="month-first">month first</option>
      </select>
    </template>

    <section class="card">
      <header>
        <h2>
          Articles <span class="muted">{{ count(project.status?.articles.count ?? 0) }}</span>
        </h2>
        <ExportButton v-if="coverage?.sources.length" class="quiet" table="articles" />
        <button
          :class="{ primary: !project.status?.articles.count }"
          :disabled="project.busy"
          @click="importFiles('articles')"
        >
          Import articles…
        </button>
      </header>
      <div v-if="coverage?.sources.length" class="columns articles">
        <div>
          <p class="muted">Articles a year</p>
          <BaseChart class="coverage" :option="coverageChart(coverage.months)" />
        </div>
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
      <p v-else class="muted">
        Dated news, as CSV or JSON Lines, which may be gzipped. Each article needs a date and a
        text; an id, a source and a title are kept if present.
      </p>
    </section>

    <section class="card">
      <header>
        <h2>
          Series <span class="muted">{{ count(project.status?.series ?? 0) }}</span>
        </h2>
        <ExportButton v-if="project.status?.series" class="quiet" table="series" />
        <button
          :class="{ primary: !project.status?.series }"
          :disabled="project.busy"
          @click="importFiles('series')"
        >
          Import series…
        </button>
      </header>
      <p v-if="!project.status?.series" class="muted">
        FRED-QD for the business cycle; Goyal and Welch’s workbook or Ken French’s factors, and
        FRED’s USREC, for the equity premium. Or any table with a date column and one quarterly or
        monthly series in each other column.
      </p>
      <template v-else>
        <div class="panel">
          <figure v-for="series in panel" :key="series.name">
            <figcaption>
              <b>{{ series.name }}</b>
              <span class="muted">{{ describeTransform(series.transform) }}</span>
            </figcaption>
            <BaseChart class="series" :option="seriesChart(series)" />
          </figure>
        </div>
        <SettingFields :keys="SERIES_ROLES" />
      </template>
    </section>

    <section class="card">
      <header>
        <h2>Predictors of the equity premium</h2>
        <button :disabled="project.busy" @click="importFiles('lexicon')">
          Import a word list…
        </button>
        <button
          :disabled="project.busy"
          title="A table with a month column and numbers, used in place of the concepts"
          @click="importFiles('features')"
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
.coverage {
  height: 130px;
}
.panel {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 10px 20px;
  margin-bottom: 12px;
}
figcaption {
  overflow: hidden;
  font-size: 12px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
figcaption b {
  font-weight: 580;
}
.series {
  height: 96px;
}
</style>
