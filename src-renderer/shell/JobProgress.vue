<script setup lang="ts">
import { computed } from 'vue'
import { count, duration } from '#figures/format'
import { useProject } from './project'

const project = useProject()
const remaining = computed(() => {
  const { done = 0, total = 0, secondsLeft } = project.progress ?? {}
  if (secondsLeft !== undefined) return `${duration(secondsLeft)} left`
  return total === 0 && done > 0 ? `${count(done)} read` : ''
})
</script>

<template>
  <div class="job">
    <p>{{ project.progress?.activity ?? 'Starting' }}…</p>
    <progress
      v-if="project.progress?.total"
      :value="project.progress.done"
      :max="project.progress.total"
    />
    <progress v-else />
    <footer>
      <span class="muted">{{ remaining }}</span>
      <button :disabled="project.cancelling" @click="project.cancel()">Cancel</button>
    </footer>
  </div>
</template>

<style scoped>
.job {
  display: grid;
  gap: 6px;
  overflow-wrap: anywhere;
}
progress {
  width: 100%;
}
footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
