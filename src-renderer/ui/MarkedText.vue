<script setup lang="ts">
import { computed } from 'vue'
import type { Span } from './spans'

/** Text with marked spans, which may overlap. It is only ever set as text. */
const props = defineProps<{ text: string; spans: Span[] }>()

const pieces = computed(() => {
  const edges = [
    ...new Set([0, props.text.length, ...props.spans.flatMap(({ start, end }) => [start, end])]),
  ]
  edges.sort((a, b) => a - b)
  const places = new Map(edges.map((edge, i) => [edge, i]))
  const result = edges
    .slice(1)
    .map((end, i) => ({ text: props.text.slice(edges[i], end), kinds: [] as string[] }))
  for (const { start, end, kind } of props.spans)
    for (const piece of result.slice(places.get(start), places.get(end))) piece.kinds.push(kind)
  return result
})
</script>

<template>
  <component
    :is="kinds.length ? 'mark' : 'span'"
    v-for="({ text: piece, kinds }, i) in pieces"
    :key="i"
    :class="kinds"
    >{{ piece }}</component
  >
</template>
