<script setup lang="ts">
import { computed } from 'vue'
import type { CurvePoint } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import { lossChart } from './loss-chart'

const STAGES: Record<CurvePoint['stage'], string> = {
  encoder: '1. The encoder, on articles',
  layers: '2. The other layers, on simulations',
  joint: '3. All together',
}

const props = defineProps<{ curve: CurvePoint[] }>()
const stages = computed(() =>
  Object.entries(STAGES).map(([name, title]) => ({
    title,
    points: props.curve.filter(({ stage }) => stage === name),
  })),
)
</script>

<template>
  <section class="card" aria-label="Loss curves">
    <header>
      <h2>Loss by training step</h2>
      <slot />
    </header>
    <div class="columns">
      <figure v-for="{ title, points } in stages" :key="title">
        <figcaption class="muted">{{ title }}</figcaption>
        <BaseChart v-if="points.length" class="chart" :option="lossChart(points)" />
        <p v-else class="chart waiting muted">Not started</p>
      </figure>
    </div>
  </section>
</template>

<style scoped>
.chart {
  height: 200px;
}
.waiting {
  display: grid;
  place-items: center;
}
</style>
