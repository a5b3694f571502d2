<script setup lang="ts">
/** Two periods, of which the first is never after the second. */
defineProps<{ periods: string[] }>()
const span = defineModel<[string, string]>({ required: true })

function move(end: 0 | 1, event: Event) {
  const { value } = event.target as HTMLSelectElement
  const [from, to] = span.value.with(end, value)
  span.value = from <= to ? [from, to] : [value, value]
}
</script>

<template>
  <label v-for="(name, end) in ['From', 'to']" :key="name" class="muted">
    {{ name }}
    <select
      :aria-label="end ? 'Last quarter' : 'First quarter'"
      :value="span[end]"
      @change="move(end as 0 | 1, $event)"
    >
      <option v-for="period in periods" :key="period">{{ period }}</option>
    </select>
  </label>
</template>

<style scoped>
select {
  margin-left: 4px;
  color: var(--ink);
  font-weight: 580;
}
</style>
