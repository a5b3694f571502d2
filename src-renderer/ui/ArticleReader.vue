<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { longDate } from './format'
import { useReader } from './reader'

const reader = useReader()
const dialog = useTemplateRef('dialog')
watch(
  () => reader.article,
  (article) => article && dialog.value?.showModal(),
  { flush: 'post' },
)

/** The text in pieces, of which every second one is a key sentence. */
const pieces = computed(() => {
  const result = [reader.article?.text ?? '']
  for (const sentence of reader.keySentences) {
    const rest = result[result.length - 1]
    const at = rest.indexOf(sentence)
    if (at >= 0) result.splice(-1, 1, rest.slice(0, at), sentence, rest.slice(at + sentence.length))
  }
  return result
})
</script>

<template>
  <dialog ref="dialog" closedby="any" aria-label="Article" @close="reader.article = undefined">
    <template v-if="reader.article">
      <header>
        <p class="eyebrow">
          {{ [reader.article.source, longDate(reader.article.date)].filter(Boolean).join(' · ') }}
        </p>
        <button class="quiet" aria-label="Close" @click="dialog?.close()">✕</button>
      </header>
      <h1>{{ reader.article.title }}</h1>
      <p class="text">
        <component :is="i % 2 ? 'mark' : 'span'" v-for="(piece, i) in pieces" :key="i">{{
          piece
        }}</component>
      </p>
      <p class="note">
        Article {{ reader.article.id
        }}<template v-if="pieces.length > 1">. Key sentences are marked.</template>
      </p>
    </template>
  </dialog>
</template>

<style scoped>
dialog {
  width: 680px;
  max-height: 80vh;
  margin: auto;
  padding: 22px 32px 26px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
  color: var(--ink);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.text {
  margin: 14px 0;
  font: 15px/1.65 var(--serif);
  white-space: pre-wrap;
}
mark {
  background: var(--caution-wash);
  color: inherit;
}
</style>
