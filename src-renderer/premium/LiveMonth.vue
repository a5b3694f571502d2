<script setup lang="ts">
import { useFigure } from '../charts/figure'
import KeyNumbers from '../charts/KeyNumbers.vue'
import AddButton from '../reports/AddButton.vue'

const figure = useFigure(() => ({ name: 'liveMonth' }))
</script>

<template>
  <section v-if="figure?.kind === 'numbers'" class="card" aria-label="Live month">
    <KeyNumbers :figure="figure" />
    <p class="verdict"><AddButton name="liveMonth" />{{ figure.note }}</p>
  </section>
</template>

<style scoped>
.verdict {
  margin-top: 12px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.add {
  float: right;
}
</style>
