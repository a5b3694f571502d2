<script setup lang="ts">
import SegmentedChoice from '../ui/SegmentedChoice.vue'

const GROUPS = [
  { value: 'models', title: 'Models' },
  { value: 'combinations', title: 'Combinations' },
]

const combinations = defineModel<boolean>({ required: true })
</script>

<template>
  <SegmentedChoice
    :model-value="combinations ? 'combinations' : 'models'"
    label="Lines"
    :options="GROUPS"
    @update:model-value="combinations = $event === 'combinations'"
  />
</template>
