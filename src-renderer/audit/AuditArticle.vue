<script setup lang="ts">
import { byline } from '#figures/format'

defineProps<{ article: { source: string; date: string; title: string; text: string } }>()
</script>

<template>
  <article class="card" aria-label="Article to label" tabindex="0">
    <p class="eyebrow">{{ byline(article) }}</p>
    <h2>{{ article.title }}</h2>
    <p class="prose">{{ article.text }}</p>
    <slot />
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: minmax(0, 680px);
  gap: 12px;
  place-content: start center;
  overflow-y: auto;
  padding: 32px;
}

h2 {
  font-size: 20px;
  overflow-wrap: anywhere;
}

.prose {
  font-size: 16px;
}
</style>
