<script setup lang="ts">
import type { StepName } from '../../src-main/api/types'
import OutdatedNotice from './OutdatedNotice.vue'

/** `step` is the one whose result the view shows. */
defineProps<{ title: string; step?: StepName }>()
</script>

<template>
  <div class="page stack">
    <header>
      <h1>{{ title }}</h1>
      <slot name="actions" />
    </header>
    <OutdatedNotice v-if="step" :step="step" />
    <slot />
  </div>
</template>

<style scoped>
.page {
  flex: 1;
  min-height: 0;
  padding: 18px 24px 20px;
}
header {
  display: flex;
  gap: 8px;
  align-items: center;
  min-height: 32px;
}
h1 {
  flex: 1;
}
</style>
