<script setup lang="ts">
import FigureCard from '../charts/FigureCard.vue'

defineProps<{ model: string }>()
</script>

<template>
  <div class="columns">
    <FigureCard
      v-for="task in ['accuracy', 'sentiment', 'cycle'] as const"
      :key="task"
      name="permutations"
      :args="{ model, task }"
    />
  </div>
</template>
