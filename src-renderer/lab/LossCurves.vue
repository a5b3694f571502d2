<script setup lang="ts">
import { lossFigure, STAGES } from '#figures/catalogue/training'
import { computed } from 'vue'
import type { CurvePoint } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'

/** While training goes on. */
const props = defineProps<{ curve: CurvePoint[] }>()
const figures = computed(() =>
  STAGES.map((stage) => ({
    ...lossFigure(props.curve, stage),
    isStarted: props.curve.some((point) => point.stage === stage),
  })),
)
</script>

<template>
  <section class="card" aria-label="Loss curves">
    <header><h2>Loss by training step</h2></header>
    <div class="columns">
      <figure v-for="{ title, chart, isStarted } in figures" :key="title">
        <figcaption class="muted">{{ title }}</figcaption>
        <BaseChart v-if="isStarted" class="chart" :chart="chart" />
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
