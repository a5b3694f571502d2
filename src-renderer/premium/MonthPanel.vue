<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Args } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { decimal, longMonth, percent, signed } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import PeriodPicker from '../ui/PeriodPicker.vue'
import ConceptPassages from './ConceptPassages.vue'
import ContributionTable from './ContributionTable.vue'
import { BASE_MODELS, MODELS, predictorTitle, type Forecasts } from './models'
import { usePremium } from './store'

const props = defineProps<{ forecasts: Forecasts; terms?: Args<'portfolio'> }>()
const premium = usePremium()
const months = computed(() => props.forecasts.months.map(({ month }) => month))
const selected = computed(
  () => (months.value.indexOf(premium.month ?? '') + months.value.length) % months.value.length,
)
const month = computed(() => props.forecasts.months[selected.value])
const allocation = useQuery(() =>
  host.query('allocation', { month: month.value.month, terms: props.terms ?? {} }),
)
const concept = ref<string>()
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
        <button class="quiet" @click="concept = undefined">‹ Back</button>
        {{ predictorTitle(concept) }}
      </h2>
      <ConceptPassages :month="month.textMonth" :concept="concept" />
    </template>

    <template v-else-if="allocation">
      <p>
        Hold <b>{{ percent(allocation.weight.value) }}</b> in equities{{
          allocation.weight.atBound ? ', which is the bound' : ''
        }}.
        <span class="muted">
          Its change on the month is {{ signed(100 * allocation.weight.byForecast) }} points due to
          the forecast and {{ signed(100 * allocation.weight.byVariance) }} due to the
          variance.</span
        >
      </p>
      <template v-if="month.narrative">
        <div>
          <table aria-label="NAS weights">
            <thead>
              <tr>
                <th>Model</th>
                <th>Forecast, %</th>
                <th>NAS weight</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="(model, k) in BASE_MODELS" :key="model">
                <th>{{ MODELS[model].title }}</th>
                <td>{{ signed(100 * month.forecasts[model]!, 2) }}</td>
                <td>{{ percent(month.narrative.nas.weights[k]) }}</td>
              </tr>
            </tbody>
          </table>
          <p class="note">
            <abbr :title="GLOSSARY.attention">Attention</abbr>
            {{ signed(month.narrative.attention.index, 2) }};
            <abbr :title="GLOSSARY.temperature">temperature</abbr>
            {{ month.narrative.nas.temperature.toPrecision(2) }} (τ₀ {{ month.narrative.nas.tau0 }},
            γ {{ month.narrative.nas.gamma }}, δ {{ decimal(month.narrative.nas.delta, 2) }}){{
              month.hindsight ? ', tuned with hindsight' : ''
            }}.
          </p>
        </div>
        <div>
          <ContributionTable
            :allocation="allocation"
            :linked="month.textMonth !== null"
            @open="concept = $event"
          />
          <p v-if="month.textMonth" class="note">
            From the news of {{ longMonth(month.textMonth) }}. A concept opens its passages.
          </p>
        </div>
      </template>
    </template>
  </section>
</template>
