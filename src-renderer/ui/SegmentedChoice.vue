<script setup lang="ts" generic="T extends string">
defineProps<{ label: string; options: readonly { value: T; title: string; hint?: string }[] }>()
const chosen = defineModel<T>({ required: true })
</script>

<template>
  <div class="choice" role="group" :aria-label="label">
    <button
      v-for="{ value, title, hint } in options"
      :key="value"
      :title="hint"
      :aria-pressed="value === chosen"
      @click="chosen = value"
    >
      {{ title }}
    </button>
  </div>
</template>

<style scoped>
.choice {
  display: flex;
  padding: 2px;
  border-radius: 7px;
  background: var(--wash);
}
button {
  flex: 1;
  padding: 3px 12px;
  border-color: transparent;
  background: none;
  color: var(--muted);
  white-space: nowrap;
}
button[aria-pressed='true'],
button[aria-pressed='true']:hover {
  border-color: var(--line);
  background: var(--surface);
  color: var(--ink);
}
</style>
