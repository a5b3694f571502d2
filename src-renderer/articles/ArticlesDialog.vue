<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import ArticleList from './ArticleList.vue'

/** The articles behind a figure. It is open for as long as it exists. */
defineProps<{ title: string; keys: number[]; query?: string }>()

const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value!.showModal())
</script>

<template>
  <dialog ref="dialog" closedby="any" :aria-label="title">
    <header class="row">
      <h2 class="grow">{{ title }}</h2>
      <button class="quiet" aria-label="Close" @click="dialog?.close()">✕</button>
    </header>
    <ArticleList v-if="keys.length" :keys="keys" :query="query" />
    <p v-else class="empty"><slot>There are none.</slot></p>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 10px;
  width: 960px;
  height: 64vh;
}
</style>
