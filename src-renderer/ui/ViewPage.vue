<script setup lang="ts">
import { computed } from 'vue'
import type { StepName } from '../../src-main/api/types'
import { useProject } from '../shell/project'

/** `step` is the one whose result the view shows. */
const props = defineProps<{ title: string; step?: StepName }>()
const project = useProject()
const outdated = computed(() =>
  project.steps.find(
    ({ step, state, seconds }) =>
      step === props.step && state !== 'current' && seconds !== undefined,
  ),
)
</script>

<template>
  <div class="page">
    <header>
      <h1>{{ title }}</h1>
      <slot name="actions" />
    </header>
    <p v-if="outdated" class="caution outdated">
      <span><b>Out of date:</b> {{ outdated.reason }}</span>
      <button
        v-if="outdated.state !== 'blocked'"
        :disabled="project.busy"
        @click="project.run(outdated.step)"
      >
        Update
      </button>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 14px;
  min-height: 0;
  padding: 18px 24px 20px;
  overflow-y: auto;
}
header,
.outdated {
  display: flex;
  gap: 8px;
  align-items: center;
}
header {
  min-height: 32px;
}
h1,
.outdated span {
  flex: 1;
}
</style>
