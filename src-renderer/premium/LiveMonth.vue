<script setup lang="ts">
import { computed } from 'vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { decimal, longMonth, percent, signed } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import { MODELS, predictorTitle, type Forecasts } from './models'

const props = defineProps<{ forecasts: Forecasts }>()
const month = computed(() => props.forecasts.months.at(-1)!.month)
const live = useQuery(() => host.query('allocation', { month: month.value, terms: {} }))
const score = computed(() =>
  props.forecasts.evaluation.scores.find(
    ({ model, benchmark, sample }) => model === 'nas' && benchmark === 'ha' && sample === 'full',
  ),
)

const reason = computed(() => {
  const [largest] =
    live.value?.parts.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)) ?? []
  return largest?.change
    ? `The forecast’s largest change this month came from “${predictorTitle(largest.name)}”, ${signed(100 * largest.change, 2)} points.`
    : ''
})
const verdict = computed(() => {
  if (!score.value) return 'The project has no predictors, so this is the historical average.'
  const { r2, clarkWest, months } = score.value
  const record = `Over ${months} months, NAS`
  const test = clarkWest ? ` (Clark-West p = ${decimal(clarkWest.p, 3)})` : ''
  if (r2 === null || r2 <= 0)
    return `${record} did not beat the historical average. These predictors have not forecast returns.`
  if (!clarkWest || clarkWest.p >= 0.05)
    return `${record} beat the historical average by no more than chance could explain${test}.`
  return `${record} beat the historical average${test}.`
})
</script>

<template>
  <section v-if="live" class="card" aria-label="Live month">
    <div class="columns">
      <div>
        <p class="eyebrow">Premium, {{ longMonth(month) }}</p>
        <b>{{ signed(100 * live.forecast.value, 2) }}%</b>
        <p class="muted">
          {{ MODELS[forecasts.leading].title }}; {{ signed(100 * live.forecast.change, 2) }} on the
          month
        </p>
      </div>
      <div>
        <p class="eyebrow">Equity weight</p>
        <b>{{ percent(live.weight.value) }}</b>
        <p class="muted">
          {{ signed(100 * (live.weight.byForecast + live.weight.byVariance), 0) }} points on the
          month
        </p>
      </div>
      <div v-if="score && score.r2 !== null">
        <p class="eyebrow"><abbr :title="GLOSSARY.r2">Out-of-sample R²</abbr></p>
        <b>{{ signed(100 * score.r2, 2) }}%</b>
        <p class="muted">against the historical average</p>
      </div>
    </div>
    <p class="verdict">{{ verdict }} {{ reason }}</p>
    <p v-if="forecasts.source === 'features'" class="note">
      Features that were estimated on their whole sample, as topic models are, carry hindsight into
      every figure here.
    </p>
  </section>
</template>

<style scoped>
b {
  font-size: 26px;
  font-weight: 620;
  letter-spacing: -0.02em;
}
.muted {
  font-size: 12px;
}
.verdict {
  margin-top: 12px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
</style>
