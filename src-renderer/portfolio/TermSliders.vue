<script setup lang="ts">
import { computed } from 'vue'
import type { Args, Result } from '../../src-main/api/types'
import { useProject } from '../shell/project'
import { percent } from '#figures/format'

const SLIDERS = [
  { term: 'riskAversion', title: 'Risk aversion', min: 1, max: 15, step: 0.5, show: String },
  { term: 'minWeight', title: 'Least weight', min: -1, max: 1, step: 0.05, show: percent },
  { term: 'maxWeight', title: 'Greatest weight', min: 0, max: 3, step: 0.05, show: percent },
  {
    term: 'costBps',
    title: 'Trading cost',
    min: 0,
    max: 200,
    step: 5,
    show: (bps: number) => `${bps} bps`,
  },
] as const

const props = defineProps<{ mandate: NonNullable<Result<'portfolio'>>['mandate'] }>()
const project = useProject()
/** Where the sliders stand, if they have been moved from the settings. */
const trial = defineModel<Args<'portfolio'>>({ required: true })
const current = computed(() => ({ ...props.mandate, ...trial.value }))

function move(term: (typeof SLIDERS)[number]['term'], event: Event) {
  const value = (event.target as HTMLInputElement).valueAsNumber
  const terms = { ...trial.value, [term]: value }
  // One bound pushes the other along.
  if (term === 'minWeight' && value > current.value.maxWeight) terms.maxWeight = value
  if (term === 'maxWeight' && value < current.value.minWeight) terms.minWeight = value
  trial.value = terms
}

async function keep() {
  const changes = Object.entries(trial.value).map(([term, value]) => [
    `portfolio.${term}`,
    String(value),
  ])
  await project.changeSettings(Object.fromEntries(changes))
  trial.value = {}
  await project.run('portfolio')
}
</script>

<template>
  <section class="card" aria-label="Terms">
    <div class="columns">
      <label v-for="{ term, title, show, ...range } in SLIDERS" :key="term">
        <span
          >{{ title }} <b>{{ show(current[term]) }}</b></span
        >
        <input type="range" v-bind="range" :value="current[term]" @input="move(term, $event)" />
      </label>
    </div>
    <footer v-if="Object.keys(trial).length">
      <span class="muted"
        >A trial, in this view only. The log and the Export buttons use the project’s terms.</span
      >
      <button @click="trial = {}">Reset</button>
      <button class="primary" :disabled="project.busy" @click="keep">Keep</button>
    </footer>
  </section>
</template>

<style scoped>
.card {
  position: sticky;
  top: 0;
  z-index: 1;
}
.columns {
  gap: 24px;
}
label {
  display: grid;
  gap: 4px;
}
label span,
footer {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
}
input {
  width: 100%;
  padding: 0;
  border: 0;
}
footer {
  margin-top: 10px;
  font-size: 12px;
}
footer span {
  flex: 1;
}
</style>
