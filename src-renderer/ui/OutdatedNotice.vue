<script setup lang="ts">
import { computed } from 'vue'
import type { StepName } from '../../src-main/api/types'
import { useProject } from '../shell/project'

const props = defineProps<{ step: StepName }>()
const project = useProject()
const outdated = computed(() =>
  project.steps.find(
    ({ step, state, seconds }) =>
      step === props.step && state !== 'current' && seconds !== undefined,
  ),
)
</script>

<template>
  <p v-if="outdated" class="caution">
    <span><b>Out of date:</b> {{ outdated.reason }}</span>
    <button v-if="outdated.state !== 'blocked'" :disabled="project.busy" @click="project.run(step)">
      Update
    </button>
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
}
</style>
