<script setup lang="ts">
import BaseChart from '../charts/BaseChart.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { decimal } from '../ui/format'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import { MODELS, type Forecasts } from './models'
import MonthChart from './MonthChart.vue'
import { placeboChart } from './placebo-chart'

const FORMS = [
  { form: 'exponential', name: 'Exponential', colour: 'ink' },
  { form: 'linear', name: 'Linear', colour: 'muted' },
  { form: 'power', name: 'Power', colour: 'noise' },
] as const

defineProps<{ forecasts: Forecasts }>()
const results = useQuery(() => host.query('robustness'))
</script>

<template>
  <StepPrompt step="placebo" action="Run the placebo">
    Would shuffled predictors have done as well? The placebo reruns the models many times on months
    that are out of order.
  </StepPrompt>
  <OutdatedNotice step="placebo" />
  <section v-if="results?.placebo" class="card" aria-label="Placebo">
    <header>
      <h2>Where the real R² falls among shuffled predictors</h2>
      <ExportButton class="quiet" table="placebo">Table</ExportButton>
    </header>
    <BaseChart class="placebo" :option="placeboChart(results.placebo)" />
    <p class="note">
      R² against the historical average, per cent. Each dot is one of
      {{ results.placebo[0].shuffled.length }} shuffles of 12-month blocks.
      <template v-for="{ model, p } in results.placebo" :key="model"
        >{{ MODELS[model].title }}: p = {{ decimal(p, 2) }}.
      </template>
    </p>
  </section>

  <StepPrompt step="nas-estimation" action="Run NAS-Estimation">
    Does attention help within a model too? NAS-Estimation lets it loosen or tighten the Lasso’s
    penalty.
  </StepPrompt>
  <OutdatedNotice step="nas-estimation" />
  <template v-if="results?.nasEstimation">
    <MonthChart
      :forecasts="forecasts"
      :spec="{
        title: 'NAS-Estimation: how strongly attention moves the penalty',
        subtitle: 'The cross-validated γ of each form. Zero is the plain Lasso.',
        months: results.nasEstimation.months.map(({ month }) => ({ month, recession: null })),
        lines: FORMS.map(({ form, ...line }) => ({
          ...line,
          values: results!.nasEstimation!.months.map((one) => one[form].gamma),
        })),
        digits: 3,
      }"
    />
    <TableCard
      title="NAS-Estimation’s accuracy"
      :rows="[{ form: 'lasso', name: 'Plain Lasso' } as const, ...FORMS]"
      :columns="[
        { title: 'Form', value: ({ name }) => name },
        { title: 'R² against HA, %', value: ({ form }) => 100 * results!.nasEstimation!.r2[form] },
      ]"
    />
  </template>
</template>

<style scoped>
.placebo {
  height: 170px;
}
</style>
