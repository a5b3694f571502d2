<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Narrative } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import ImageButtons from '../charts/ImageButtons.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { GLOSSARY } from '../ui/glossary'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import { cycleChart } from './chart'
import { useCycle } from './store'

const PICTURE = { width: 1100, height: 600 }
const ESTIMATES = [
  { value: 'realTime', title: 'Real time', hint: GLOSSARY.realTime },
  { value: 'smoothed', title: 'Smoothed', hint: GLOSSARY.smoothed },
] as const
const SPANS = { '10 years': 40, '25 years': 100, All: Infinity }

const props = defineProps<{ narrative: Narrative; selected: number }>()
const emit = defineEmits<{ select: [index: number] }>()
const project = useProject()
const cycle = useCycle()
const recessions = useQuery(() => host.query('recessions'))
const base = useTemplateRef('base')
const { width, height } = useElementSize(useTemplateRef('frame'))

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

const state = computed(() => ({
  narrative: props.narrative,
  estimate: cycle.estimate,
  zoom: zoom.value,
  recessions: recessions.value?.quarters ?? [],
  simulated: Boolean(project.status?.simulated),
  whatIf: cycle.whatIf && props.narrative.quarters[props.selected].quarter,
}))
const option = computed(() => {
  const size = { width: width.value, height: height.value }
  return cycleChart({
    ...state.value,
    size,
    selected: props.narrative.quarters[props.selected].quarter,
  })
})

function showAround(quarters: number) {
  const span = Math.min(quarters - 1, last.value)
  const from = Math.max(0, Math.min(props.selected - Math.round(span / 2), last.value - span))
  zoom.value = [from, from + span]
}

function followZoom() {
  const [{ startValue, endValue }] = base.value!.chart!.getOption().dataZoom as Record<
    string,
    number
  >[]
  zoom.value = [startValue, endValue]
}
</script>

<template>
  <section class="card">
    <div
      ref="frame"
      class="frame"
      tabindex="0"
      role="group"
      aria-label="Business cycle chart. The arrow keys move from quarter to quarter."
      @keydown.left="emit('select', selected - 1)"
      @keydown.right="emit('select', selected + 1)"
    >
      <BaseChart
        v-if="width"
        ref="base"
        :option="option"
        @datazoom="followZoom"
        @pick="emit('select', $event)"
      />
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
      <span class="muted save">Save as</span>
      <ImageButtons
        name="business-cycle"
        :size="PICTURE"
        :option="(size) => cycleChart({ ...state, size })"
      />
      <ExportButton
        class="quiet"
        :table="cycle.rule === 'policy' ? 'policy-narrative' : 'narrative'"
        >Table</ExportButton
      >
      <ExportButton v-if="cycle.rule === 'greedy'" class="quiet" table="summaries"
        >Summaries</ExportButton
      >
    </footer>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  padding-bottom: 8px;
}
.frame {
  position: relative;
  flex: 1;
  min-height: 0;
}
.frame > * {
  position: absolute;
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
