<script setup lang="ts">
defineProps<{ unit: 'Quarter' | 'Month'; periods: string[]; selected: number }>()
const emit = defineEmits<{ select: [index: number] }>()
</script>

<template>
  <div class="picker">
    <select
      :aria-label="`${unit} shown`"
      :value="selected"
      @change="emit('select', ($event.target as HTMLSelectElement).selectedIndex)"
    >
      <option v-for="(period, index) in periods" :key="period" :value="index">{{ period }}</option>
    </select>
    <span class="muted"><slot /></span>
    <button
      :aria-label="`Previous ${unit.toLowerCase()}`"
      :disabled="selected === 0"
      @click="emit('select', selected - 1)"
    >
      ‹
    </button>
    <button
      :aria-label="`Next ${unit.toLowerCase()}`"
      :disabled="selected === periods.length - 1"
      @click="emit('select', selected + 1)"
    >
      ›
    </button>
  </div>
</template>

<style scoped>
.picker {
  display: flex;
  gap: 6px;
  align-items: center;
  margin-bottom: -8px;
}
select {
  margin-left: -4px;
  padding: 0 4px 0 0;
  border: 0;
  font-size: 20px;
  font-weight: 650;
}
option {
  font-size: 13px;
  font-weight: 400;
}
span {
  display: flex;
  flex: 1;
  gap: 8px;
  justify-content: end;
  margin-right: 6px;
  font-size: 12px;
}
button {
  padding: 2px 10px;
}
</style>
