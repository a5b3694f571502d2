<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Result } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'
import { percent, signed } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'
import { usePriors } from './priors'
import { useCycle } from './store'

type Article = Result<'quarterArticles'>[number]

const PAGE = 30

const props = defineProps<{ quarter: string }>()

const cycle = useCycle()
const setPrior = usePriors()
const search = ref('')
const limit = ref(PAGE)
watch([() => props.quarter, search], () => (limit.value = PAGE))
const articles = useQuery(() =>
  host.query('quarterArticles', {
    quarter: props.quarter,
    rule: cycle.rule,
    search: search.value,
    limit: limit.value,
  }),
)
const priors = useQuery(() => host.query('priors'))
const isPinned = ({ id }: Article) =>
  priors.value?.some((prior) => prior.id === id && prior.quarter === props.quarter)

function tryOut(article: Article) {
  cycle.whatIf = cycle.whatIf?.id === article.id ? undefined : article
  cycle.estimate = 'realTime'
}
</script>

<template>
  <div class="articles">
    <input
      v-model="search"
      type="search"
      maxlength="200"
      placeholder="Search this quarter"
      aria-label="Search this quarter"
    />
    <FigureCard
      v-if="!search"
      class="candidates"
      bare
      name="candidates"
      :args="{ quarter, rule: cycle.rule }"
      :height="140"
    />
    <div>
      <div v-for="article in articles" :key="article.id">
        <ArticleRow :article="article" :excerpt="article.opening" />
        <p v-if="article.split" class="row muted">
          <abbr v-if="article.probability !== null" :title="GLOSSARY.probability">{{
            percent(article.probability, 1)
          }}</abbr>
          <span class="grow">Cycle {{ signed(article.split.cycle, 2) }}</span>
          <button
            :aria-pressed="cycle.whatIf?.id === article.id"
            title="See the split had this article been chosen"
            @click="tryOut(article)"
          >
            What if
          </button>
          <button
            :aria-pressed="isPinned(article)"
            :title="GLOSSARY.prior"
            @click="setPrior(quarter, isPinned(article) ? {} : { id: article.id })"
          >
            Pin
          </button>
        </p>
      </div>
    </div>
    <p v-if="articles?.length === 0" class="muted">No article has all of these words.</p>
    <button v-if="articles?.length === limit" @click="limit += PAGE">Show more</button>
  </div>
</template>

<style scoped>
.articles {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  align-content: start;
  min-height: 200px;
  margin-right: -10px;
  padding: 2px 8px 0 2px;
  overflow-y: auto;
}

/* A short window has room for the list or the chart. */
@media (height < 800px) {
  .articles > .candidates {
    order: 1;
  }
}

.row {
  margin: -4px 0 8px;
  font-size: 11.5px;
}

.row button {
  padding: 1px 8px;
  color: var(--ink);
}

.row [aria-pressed='true'] {
  border-color: var(--caution);
  background: var(--caution-wash);
}
</style>
