<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Transform } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count } from '../ui/format'
import { seriesChart } from './charts'

const TRANSFORMS: Record<Transform, string> = {
  level: 'level',
  log: '100 × log',
  change1: '1-quarter change',
  change4: '4-quarter change',
  change8: '8-quarter change',
  growth1: '1-quarter growth, %',
  growth4: '4-quarter growth, %',
  growth8: '8-quarter growth, %',
}

const all = useQuery(() => host.query('seriesList'))
const panel = useQuery(async () =>
  (await host.query('panel')).filter(({ points }) => points.length > 0),
)
const filter = ref('')
const listed = computed(
  () =>
    all.value?.filter(({ name }) => name.toLowerCase().includes(filter.value.toLowerCase())) ?? [],
)
const keyOf = ({ name, frequency }: { name: string; frequency: string }) => `${name} ${frequency}`
const picked = ref<string>()
const shown = computed(
  () =>
    listed.value.find((one) => keyOf(one) === picked.value) ??
    listed.value.find(({ name }) => name === panel.value?.[0]?.name) ??
    listed.value.at(0),
)
const transform = ref<Transform>('growth4')
const values = useQuery(
  () =>
    shown.value &&
    host.query('seriesValues', {
      name: shown.value.name,
      frequency: shown.value.frequency,
      transform: transform.value,
    }),
)
</script>

<template>
  <section v-if="all?.length" class="card" aria-label="Series">
    <header>
      <h2>
        Series <span class="muted">{{ count(new Set(all.map(({ name }) => name)).size) }}</span>
      </h2>
      <ExportButton class="quiet" table="series" />
    </header>
    <div class="browser">
      <div class="list">
        <input
          v-model="filter"
          type="search"
          aria-label="Find a series"
          placeholder="Find a series"
        />
        <select
          size="8"
          aria-label="Series to chart"
          :value="shown && keyOf(shown)"
          @change="picked = ($event.target as HTMLSelectElement).value"
        >
          <option v-for="one in listed" :key="keyOf(one)" :value="keyOf(one)">
            {{ one.name }}{{ one.frequency === 'monthly' ? ' · monthly' : '' }}
          </option>
        </select>
      </div>
      <template v-if="shown && values">
        <figure>
          <figcaption>
            <b>{{ shown.name }}</b>
            <span class="muted">as imported, {{ shown.first }} to {{ shown.last }}</span>
          </figcaption>
          <BaseChart class="large" :option="seriesChart(values.raw)" />
        </figure>
        <figure>
          <figcaption>
            <span class="muted">By quarter, as </span>
            <select v-model="transform" aria-label="Transform">
              <option v-for="(title, name) in TRANSFORMS" :key="name" :value="name">
                {{ title }}
              </option>
            </select>
          </figcaption>
          <BaseChart
            v-if="values.transformed.length"
            class="large"
            :option="seriesChart(values.transformed)"
          />
          <p v-else class="empty">This needs positive values, over enough whole quarters.</p>
        </figure>
      </template>
    </div>
    <p v-if="panel?.length" class="eyebrow">What the factor model reads</p>
    <div class="panel">
      <figure v-for="series in panel" :key="series.name">
        <figcaption>
          <b>{{ series.name }}</b> <span class="muted">{{ TRANSFORMS[series.transform] }}</span>
        </figcaption>
        <BaseChart class="small" :option="seriesChart(series.points)" />
      </figure>
    </div>
    <slot />
  </section>
</template>

<style scoped>
h2 span {
  margin-left: 6px;
  font-weight: 400;
}
.browser,
.panel {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 10px 20px;
  margin: 4px 0 14px;
}
.browser {
  grid-template-columns: 220px repeat(2, minmax(0, 1fr));
}
.list {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: 6px;
}
.list select {
  padding: 4px;
}
figcaption {
  overflow: hidden;
  font-size: 12px;
  line-height: 26px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
figcaption b {
  margin-right: 6px;
  font-weight: 580;
}
figcaption select {
  padding: 1px 4px;
}
.large {
  height: 170px;
}
.small {
  height: 96px;
}
</style>
