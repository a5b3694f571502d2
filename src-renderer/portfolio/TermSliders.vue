<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import { usePremium } from '../premium/store'
import { useProject } from '../shell/project'
import { percent } from '../ui/format'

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
const premium = usePremium()
const current = computed(() => ({ ...props.mandate, ...premium.terms }))

function move(term: (typeof SLIDERS)[number]['term'], event: Event) {
  const value = (event.target as HTMLInputElement).valueAsNumber
  const terms = { ...premium.terms, [term]: value }
  // One bound pushes the other along.
  if (term === 'minWeight' && value > current.value.maxWeight) terms.maxWeight = value
  if (term === 'maxWeight' && value < current.value.minWeight) terms.minWeight = value
  premium.terms = terms
}

async function keep() {
  const changes = Object.entries(premium.terms).map(([term, value]) => [
    `portfolio.${term}`,
    String(value),
  ])
  await project.changeSettings(Object.fromEntries(changes))
  premium.terms = {}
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
    <footer v-if="Object.keys(premium.terms).length">
      <span class="muted">These terms are a trial. Exports and the log use the project’s own.</span>
      <button @click="premium.terms = {}">Reset</button>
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
