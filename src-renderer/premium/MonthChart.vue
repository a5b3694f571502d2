<script setup lang="ts" generic="N extends FigureName">
import type { FigureArgs, FigureName } from '#figures/catalogue/index'
import FigureCard from '../charts/FigureCard.vue'
import { usePremium } from './store'

/** A chart over months. A click opens the month. */
defineProps<{ name: N; args?: FigureArgs<N> }>()
const premium = usePremium()
</script>

<template>
  <FigureCard :name="name" :args="args" :selected="premium.month" @pick="premium.month = $event">
    <template #actions><slot /></template>
  </FigureCard>
</template>
