<script setup lang="ts">
import { computed } from 'vue'
import type { StepName } from '../../src-main/api/types'
import { useProject } from '../shell/project'

/** Stands in for a result that is not there yet: says what it needs, and offers the button. */
const props = defineProps<{ step: StepName; action: string }>()
const project = useProject()
const downloads = computed(() => ['label', 'train', 'narrate'].includes(props.step))
const status = computed(() => project.steps.find(({ step }) => step === props.step))
const remedy = computed(() => (/\bimport/i.test(status.value?.reason ?? '') ? 'Data' : 'Settings'))
</script>

<template>
  <section v-if="status && status.seconds === undefined" class="card prompt">
    <p><slot /></p>
    <p v-if="project.busy" class="muted">{{ project.progress?.activity ?? 'Starting' }}…</p>
    <template v-else-if="status.state === 'blocked'">
      <p class="muted">{{ status.reason }}</p>
      <button class="primary" @click="project.view = remedy">Go to {{ remedy }}</button>
    </template>
    <template v-else>
      <button class="primary" @click="project.run(step)">{{ action }}</button>
      <p v-if="downloads && !project.status?.simulated" class="muted">
        A first run may download language models from Hugging Face. Your texts stay on this machine
        unless you turn on an endpoint.
      </p>
    </template>
  </section>
</template>

<style scoped>
.prompt {
  display: grid;
  gap: 12px;
  justify-items: center;
  align-content: center;
  padding: 44px 24px;
  text-align: center;
}
p {
  max-width: 560px;
}
p:first-child {
  font-size: 15px;
}
</style>
