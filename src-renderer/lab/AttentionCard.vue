<script setup lang="ts">
import { ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'

const LAYERS: Record<string, string> = {
  readTexts: 'The decoder reading texts',
  readSeries: 'The decoder reading series',
  texts: 'Among texts',
  series: 'Among series',
  decoder: 'Within the decoder',
}

defineProps<{ attention: Record<string, number[][][]> }>()

const layer = ref('readTexts')
const head = ref(0)
</script>

<template>
  <FigureCard name="attentionMap" :args="{ layer, head, title: LAYERS[layer] }" :height="300">
    <template #actions>
      <select v-model="layer" aria-label="Layer">
        <option
          v-for="name in Object.keys(LAYERS).filter((one) => one in attention)"
          :key="name"
          :value="name"
        >
          {{ LAYERS[name] }}
        </option>
      </select>
      <select v-model="head" aria-label="Head">
        <option v-for="(_, index) in attention[layer]" :key="index" :value="index">
          {{ index + 1 }}
        </option>
      </select>
    </template>
  </FigureCard>
</template>

<style scoped>
select {
  padding: 2px 4px;
  font-size: 12px;
}
</style>
