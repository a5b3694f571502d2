<script setup lang="ts">
import { reactive } from 'vue'
import { useLabels } from '../labels/store'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { DESIGNS, type AuditSummary } from './types'

const props = defineProps<{ earlier: number }>()
const emit = defineEmits<{ close: [] }>()

const project = useProject()
const labels = useLabels()
const plan = reactive({
  name: `Audit ${props.earlier + 1}`,
  design: 'class' as AuditSummary['design'],
  size: 90,
  seed: props.earlier + 1,
  blind: true,
})

async function draw() {
  const { name } = await host.query('drawAudit', { ...plan })
  await project.refresh()
  labels.$patch({ audit: name, tab: 'audit' })
  emit('close')
}
</script>

<template>
  <form class="card" aria-label="New audit" @submit.prevent="draw">
    <h2>Draw a sample to label by hand</h2>
    <p class="muted">
      Your labels measure the automatic ones, and then take their place in training. Ninety take
      about a quarter of an hour.
    </p>
    <div class="row">
      <label class="field grow">Name <input v-model="plan.name" required maxlength="100" /></label>
      <label class="field"
        >Articles <input v-model.number="plan.size" type="number" min="3" max="5000" required
      /></label>
      <label class="field">Seed <input v-model.number="plan.seed" type="number" required /></label>
    </div>
    <label v-for="({ title, hint }, design) in DESIGNS" :key="design">
      <input v-model="plan.design" type="radio" name="design" :value="design" />
      <b>{{ title }}.</b> <span class="muted">{{ hint }}</span>
    </label>
    <label class="blind">
      <input v-model="plan.blind" type="checkbox" />
      <b>Blind.</b>
      <span class="muted">An article’s automatic label is hidden until you have answered.</span>
    </label>
    <div class="row">
      <button class="primary">Draw the sample</button>
      <button v-if="earlier" type="button" @click="emit('close')">Cancel</button>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: 10px;
  width: 680px;
  max-width: 100%;
  margin: 16px auto;
  padding: 22px 26px;
}

[type='number'] {
  width: 90px;
}

[type='radio'],
[type='checkbox'] {
  margin-right: 8px;
}

b {
  font-weight: 580;
}

.blind {
  padding: 10px 0 4px;
  border-top: 1px solid var(--line);
}
</style>
