<script setup lang="ts" generic="N extends FigureName">
import type { FigureArgs, FigureName } from '#figures/catalogue/index'
import FigureCard from '../charts/FigureCard.vue'
import { useCycle } from './store'

/** A chart over quarters. A click opens the quarter's story. */
defineProps<{ name: N; args?: FigureArgs<N> }>()
const cycle = useCycle()
</script>

<template>
  <FigureCard :name="name" :args="args" @pick="cycle.show('story', $event)" />
</template>
