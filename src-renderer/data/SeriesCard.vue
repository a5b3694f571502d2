<script setup lang="ts">
import { TRANSFORM_TITLES } from '#figures/catalogue/titles'
import type { TimeChart } from '#figures/figure'
import { computed, ref } from 'vue'
import type { Transform } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import FigureCard from '../charts/FigureCard.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count } from '#figures/format'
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
const thumbnail = (name: string, points: [string, number][]): TimeChart => ({
  ...{ type: 'time', digits: 2, scale: true, periods: points.map(([quarter]) => quarter) },
  lines: [{ name, colour: 'ink', values: points.map(([, value]) => value) }],
})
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
      <template v-if="shown">
        <FigureCard
          bare
          name="series"
          :args="{ name: shown.name, frequency: shown.frequency }"
          :height="160"
        />
        <FigureCard
          bare
          name="series"
          :args="{ name: shown.name, frequency: shown.frequency, transform }"
          :height="160"
        >
          <template #actions>
            <select v-model="transform" class="transform" aria-label="Transform">
              <option v-for="(title, name) in TRANSFORM_TITLES" :key="name" :value="name">
                {{ title }}
              </option>
            </select>
          </template>
        </FigureCard>
      </template>
    </div>
    <p v-if="panel?.length" class="eyebrow">What the factor model reads</p>
    <div class="panel">
      <figure v-for="series in panel" :key="series.name">
        <figcaption>
          <b>{{ series.name }}</b>
          <span class="muted">{{ TRANSFORM_TITLES[series.transform] }}</span>
        </figcaption>
        <BaseChart class="small" :chart="thumbnail(series.name, series.points)" />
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
.transform {
  padding: 0 4px;
  font-size: 12px;
}
.small {
  height: 96px;
}
</style>
