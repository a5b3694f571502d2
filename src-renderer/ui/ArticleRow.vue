<script setup lang="ts">
import type { ClassName } from '../../src-main/api/types'
import ClassTag from './ClassTag.vue'
import { longDate, signed } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'
import { useReader } from './reader'

defineProps<{
  article: {
    id: string
    date: string
    title: string
    sentiment: number
    class?: ClassName
    sentences?: string[]
  }
  excerpt: string
}>()
const reader = useReader()
</script>

<template>
  <button class="article" @click="reader.read(article.id, article.sentences)">
    <b>{{ article.title }}</b>
    <span v-if="excerpt !== article.title" class="excerpt">{{ excerpt }}</span>
    <span class="facts">
      <ClassTag v-if="article.class" :name="article.class" />
      <span :title="GLOSSARY.sentiment">Sentiment {{ signed(article.sentiment, 2) }}</span>
      <span>{{ longDate(article.date) }}</span>
    </span>
  </button>
</template>

<style scoped>
.article {
  display: grid;
  gap: 2px;
  width: 100%;
  padding: 8px 0;
  border-width: 1px 0 0;
  border-radius: 0;
  text-align: left;
  overflow-wrap: anywhere;
}
b {
  font-weight: 580;
}
.excerpt {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.facts {
  display: flex;
  gap: 12px;
  color: var(--muted);
  font-size: 11.5px;
}
</style>
