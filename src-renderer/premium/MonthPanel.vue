<script setup lang="ts">
import { predictorTitle, type Forecasts } from '#figures/catalogue/strategies'
import { signed } from '#figures/format'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Args } from '../../src-main/api/types'
import { useFigure } from '../charts/figure'
import FigureCard from '../charts/FigureCard.vue'
import PeriodPicker from '../ui/PeriodPicker.vue'
import ConceptPassages from './ConceptPassages.vue'
import { usePremium } from './store'

const props = defineProps<{ forecasts: Forecasts; terms?: Args<'portfolio'> }>()
const premium = usePremium()
const months = computed(() => props.forecasts.months.map(({ month }) => month))
const selected = computed(
  () => (months.value.indexOf(premium.month ?? '') + months.value.length) % months.value.length,
)
const month = computed(() => props.forecasts.months[selected.value])
const held = computed(() => ({ month: month.value.month, terms: props.terms }))
const holding = useFigure(() => ({ name: 'holdingProse', args: held.value }))
const concept = ref<string>()
const all = ref(false)
const showsPassages = computed(() => Boolean(concept.value && month.value.textMonth))
const backButton = useTemplateRef('back')
let opener: HTMLElement | undefined

async function open(key: string) {
  if (key === '*') return void (all.value = true)
  opener = document.activeElement as HTMLElement
  concept.value = key
  await nextTick(() => backButton.value?.focus())
}
async function goBack() {
  concept.value = undefined
  await nextTick(() => opener?.focus())
}
</script>

<template>
  <section class="card stack" aria-label="Month">
    <PeriodPicker
      unit="Month"
      :periods="months"
      :selected="selected"
      @select="premium.month = months[$event]"
    >
      {{ month.actual === null ? 'Live month' : `Actual ${signed(100 * month.actual, 2)}%` }}
    </PeriodPicker>

    <template v-if="concept && month.textMonth">
      <h2>
        <button ref="back" class="quiet" @click="goBack">‹ Back</button>
        {{ predictorTitle(concept) }}
      </h2>
      <ConceptPassages :month="month.textMonth" :concept="concept" />
    </template>

    <div v-show="!showsPassages" class="causes">
      <p v-if="holding?.kind === 'prose'">{{ holding.paragraphs[0] }}</p>
      <FigureCard bare name="nasWeights" :args="held" />
      <FigureCard bare name="contributions" :args="{ ...held, all }" :open="open">
        <template v-if="month.textMonth">A concept opens its passages.</template>
      </FigureCard>
    </div>
  </section>
</template>

<style scoped>
.causes {
  display: contents;
}
</style>
