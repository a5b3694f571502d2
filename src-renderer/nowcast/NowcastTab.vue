<script setup lang="ts">
import { NOWCASTERS } from '#figures/catalogue/strategies'
import { computed, ref, shallowRef } from 'vue'
import type { Narrative, Nowcaster } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import QuarterChart from '../cycle/QuarterChart.vue'
import { ask, useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import SpanPicker from '../ui/SpanPicker.vue'

const props = defineProps<{ narrative: Narrative }>()

const periods = computed(() => props.narrative.quarters.map(({ quarter }) => quarter))
const chosenSpan = shallowRef<[string, string]>()
const span = computed({
  get(): [string, string] {
    const later = props.narrative.quarters.find(({ inSample }) => !inSample)
    return chosenSpan.value ?? [later?.quarter ?? periods.value[0], periods.value.at(-1)!]
  },
  set: (value) => (chosenSpan.value = value),
})
const model = ref<Nowcaster>('greedy')
const rival = ref<Nowcaster>('dfm')
const race = computed(() => ({
  from: span.value[0],
  to: span.value[1],
  model: model.value,
  rival: rival.value,
}))
const accuracy = useQuery(async () => (await ask('nowcastAccuracy', race.value)) ?? null)
</script>

<template>
  <div class="row">
    <SpanPicker v-model="span" :periods="periods" />
    <span class="grow" />
    <label class="muted">
      Compare
      <select v-model="model" aria-label="Model">
        <option v-for="({ title }, name) in NOWCASTERS" :key="name" :value="name">
          {{ title }}
        </option>
      </select>
    </label>
    <label class="muted">
      with
      <select v-model="rival" aria-label="Rival">
        <option v-for="({ title }, name) in NOWCASTERS" :key="name" :value="name">
          {{ title }}
        </option>
      </select>
    </label>
    <ExportButton table="nowcasts">Export nowcasts…</ExportButton>
  </div>
  <p v-if="accuracy?.hasHindsight" class="caution">
    These quarters include the training sample. The network and the factor model were fitted on it,
    so their scores there have hindsight.
  </p>
  <div class="pairs">
    <QuarterChart name="nowcastChart" :args="race" />
    <FigureCard name="nowcastScores" :args="race" />
    <QuarterChart name="nowcastRace" :args="race" />
    <FigureCard name="nowcastDays" :args="race" />
    <p v-if="accuracy === null" class="card empty">
      GDP is not yet known for any of these quarters.
    </p>
  </div>
</template>
