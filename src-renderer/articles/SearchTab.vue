<script setup lang="ts">
import { computed } from 'vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { useLabelClasses } from '../ui/classes'
import { capitalised, count } from '#figures/format'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import ArticleList from './ArticleList.vue'
import { useExplorer } from './store'

// A browser cannot scroll through many more rows than this.
const MAX_LISTED = 250_000
const TONES = [
  { title: 'Very bad: below −0.6', range: [-1, -0.6] },
  { title: 'Bad: below −0.2', range: [-1, -0.2] },
  { title: 'Neutral', range: [-0.2, 0.2] },
  { title: 'Good: above +0.2', range: [0.2, 1] },
  { title: 'Very good: above +0.6', range: [0.6, 1] },
]
const ORDERS = [
  { value: 'newest', title: 'Newest' },
  { value: 'oldest', title: 'Oldest' },
] as const
const LAYOUTS = [
  { value: 'list', title: 'List' },
  { value: 'context', title: 'In context', hint: 'Line up each article’s first match' },
] as const
const DATE = '\\d{4}(-\\d\\d){0,2}'

const explorer = useExplorer()
const { filters } = explorer
const classes = useLabelClasses()
const coverage = useQuery(() => host.query('coverage'))
const wholeDate = (text: string) => (new RegExp(`^${DATE}$`).test(text) ? text : undefined)
const search = computed(() => ({
  ...filters,
  from: wholeDate(filters.from),
  to: wholeDate(filters.to),
  sentiment: filters.sentiment && ([...filters.sentiment] as [number, number]),
  order: explorer.order,
}))
const found = useQuery(
  async () => {
    const asked = search.value
    return { ...(await host.query('search', { ...asked, limit: MAX_LISTED })), asked }
  },
  { oneAtATime: true },
)
</script>

<template>
  <section class="card">
    <div class="row">
      <input
        v-model="filters.query"
        class="grow"
        type="search"
        maxlength="1000"
        aria-label="Search the articles"
        placeholder='Search: words, "a phrase", infla*, oil OR gas, -sport'
      />
      <SegmentedChoice v-model="explorer.order" label="Order" :options="ORDERS" />
      <SegmentedChoice v-model="explorer.layout" label="Layout" :options="LAYOUTS" />
    </div>
    <div class="row filters">
      <input
        v-model.trim="filters.from"
        :pattern="DATE"
        aria-label="From"
        placeholder="From (YYYY-MM)"
      />
      <input v-model.trim="filters.to" :pattern="DATE" aria-label="To" placeholder="To (YYYY-MM)" />
      <select v-model="filters.source" aria-label="Source">
        <option :value="undefined">Any source</option>
        <option v-for="{ source } in coverage?.sources" :key="source" :value="source">
          {{ source || 'No source' }}
        </option>
      </select>
      <select v-model="filters.class" aria-label="Class">
        <option :value="undefined">Any class</option>
        <option v-for="name in classes" :key="name" :value="name">
          {{ capitalised(name) }}
        </option>
      </select>
      <select v-model="filters.sentiment" aria-label="Sentiment">
        <option :value="undefined">Any sentiment</option>
        <option v-for="{ title, range } in TONES" :key="title" :value="range">{{ title }}</option>
      </select>
      <label class="grow"
        ><input v-model="filters.onlyExcluded" type="checkbox" /> Excluded only</label
      >
      <span v-if="found" class="muted" aria-label="Found" aria-live="polite">
        {{ count(found.count) }} found<template v-if="found.count > MAX_LISTED"
          >, {{ count(MAX_LISTED) }} listed</template
        >
      </span>
    </div>
    <ArticleList
      v-if="found?.count"
      :key="JSON.stringify(found.asked) + explorer.layout"
      :keys="found.keys"
      :query="found.asked.query"
      :in-context="explorer.layout === 'context'"
    />
    <p v-else-if="found" class="empty">No article matches.</p>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 8px;
  padding-bottom: 0;
}

.filters {
  padding-bottom: 2px;
  font-size: 12px;
}

input[pattern] {
  width: 108px;
}

input:invalid {
  border-color: var(--danger);
}

select {
  max-width: 200px;
}
</style>
