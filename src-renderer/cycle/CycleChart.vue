<script setup lang="ts">
import { cycleFigure } from '#figures/catalogue/cycle'
import { joined } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'
import { computed, ref, watch } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import FigureTools from '../charts/FigureTools.vue'
import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import { colourOf } from '../ui/classes'
import ExportButton from '../ui/ExportButton.vue'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import { useCycle } from './store'

const ESTIMATES = [
  { value: 'realTime', title: 'Real time', hint: GLOSSARY.realTime },
  { value: 'smoothed', title: 'Smoothed', hint: GLOSSARY.smoothed },
] as const
const SPANS = { '10 years': 40, '25 years': 100, All: Infinity }

const props = defineProps<{ narrative: Narrative; selected: number }>()
const emit = defineEmits<{ select: [index: number] }>()
const project = useProject()
const cycle = useCycle()
const recessions = useQuery(() => ask('recessions'))

const last = computed(() => props.narrative.quarters.length - 1)
const zoom = ref<[number, number]>([0, 0])
watch(last, () => showAround(Infinity), { immediate: true })
watch(
  () => props.selected,
  (index) => {
    const [from, to] = zoom.value
    if (index < from || index > to) showAround(to - from + 1)
  },
)

const quarterAt = (index: number) => props.narrative.quarters[index]?.quarter
const span = computed(() => ({ from: quarterAt(zoom.value[0]), to: quarterAt(zoom.value[1]) }))
function drawn(span = {}) {
  const figure = cycleFigure(props.narrative, cycle.estimate, {
    ...span,
    recessions: recessions.value?.quarters ?? [],
    colourOf,
  })
  const whatIf =
    cycle.whatIf && cycle.estimate === 'realTime' && `${quarterAt(props.selected)} is a what-if.`
  return {
    ...figure,
    note: joined(project.status?.simulated && 'Simulated data.', figure.note, whatIf),
  }
}
const figure = computed(() => drawn())
const inView = computed(() => drawn(span.value))

function showAround(quarters: number) {
  const span = Math.min(quarters - 1, last.value)
  const from = Math.max(0, Math.min(props.selected - Math.round(span / 2), last.value - span))
  zoom.value = [from, from + span]
}

const select = (name: string) =>
  emit(
    'select',
    props.narrative.quarters.findIndex(({ quarter }) => quarter === name),
  )
</script>

<template>
  <section class="card">
    <div
      class="chart"
      tabindex="0"
      role="group"
      aria-label="Business cycle chart. The arrow keys move from quarter to quarter."
      @keydown.left="emit('select', selected - 1)"
      @keydown.right="emit('select', selected + 1)"
    >
      <h2>{{ figure.title }}</h2>
      <p class="muted">{{ figure.subtitle }}</p>
      <BaseChart
        :chart="figure.chart"
        :zoom="zoom"
        :selected="quarterAt(selected)"
        @zoom="zoom = $event"
        @pick="select"
      />
      <p class="note">{{ figure.note }}</p>
    </div>
    <footer>
      <SegmentedChoice v-model="cycle.estimate" label="Estimate" :options="ESTIMATES" />
      <button
        v-for="(quarters, name) in SPANS"
        :key="name"
        class="quiet"
        @click="showAround(quarters)"
      >
        {{ name }}
      </button>
      <span class="save" />
      <FigureTools
        name="cycle"
        :args="{ rule: cycle.rule, estimate: cycle.estimate, ...span }"
        :figure="inView"
      >
        <ExportButton :table="cycle.rule === 'policy' ? 'policy-narrative' : 'narrative'"
          >The whole narrative…</ExportButton
        >
        <ExportButton v-if="cycle.rule === 'greedy'" table="summaries">The summaries…</ExportButton>
      </FigureTools>
    </footer>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  padding-bottom: 8px;
}
.chart {
  display: grid;
  flex: 1;
  grid-template-rows: auto auto 1fr auto;
  min-height: 0;
}
.chart > .muted {
  margin-bottom: 8px;
  font-size: 12px;
}
footer {
  display: flex;
  gap: 2px;
  align-items: center;
  margin-top: 8px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
footer button.quiet {
  color: var(--ink);
}
.choice {
  margin-right: 8px;
}

.save {
  margin-left: auto;
}
</style>
