<script setup lang="ts">
import { ref, watch } from 'vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'

const PAGE = 30

const props = defineProps<{ quarter: string }>()
const search = ref('')
const limit = ref(PAGE)
watch([() => props.quarter, search], () => (limit.value = PAGE))
const articles = useQuery(() =>
  host.query('quarterArticles', {
    quarter: props.quarter,
    search: search.value,
    limit: limit.value,
  }),
)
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
    <div>
      <ArticleRow
        v-for="article in articles"
        :key="article.id"
        :article="article"
        :excerpt="article.opening"
      />
    </div>
    <p v-if="articles?.length === 0" class="muted">No article has all of these words.</p>
    <button v-if="articles?.length === limit" @click="limit += PAGE">Show more</button>
  </div>
</template>

<style scoped>
.articles {
  display: grid;
  gap: 10px;
}
</style>
