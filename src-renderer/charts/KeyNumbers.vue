<script setup lang="ts">
import type { KeyFigures } from '#figures/figure'

defineProps<{ figure: KeyFigures; open?: (key: string) => void }>()
</script>

<template>
  <div class="columns">
    <component
      :is="open ? 'button' : 'div'"
      v-for="{ key, label, value, detail } in figure.items"
      :key="key"
      :class="{ card: open }"
      @click="open?.(key)"
    >
      <span class="eyebrow">{{ label }}</span>
      <b>{{ value }}</b>
      <span class="muted">{{ detail }}</span>
    </component>
  </div>
</template>

<style scoped>
.columns > * {
  display: grid;
  align-content: start;
  text-align: left;
}
b {
  font-size: 26px;
  font-weight: 620;
  letter-spacing: -0.02em;
}
.muted {
  font-size: 12px;
}
</style>
