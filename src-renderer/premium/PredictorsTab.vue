<script setup lang="ts">
import { computed, ref } from 'vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import TableCard from '../ui/TableCard.vue'
import { lineOf, predictorTitle, type Forecasts } from './models'
import MonthChart from './MonthChart.vue'

type Predictor = Forecasts['predictors'][number]
const LISTED = 15
const ORDERS = [
  { value: 'selection', title: 'By selection' },
  { value: 'importance', title: 'By importance' },
]

const props = defineProps<{ forecasts: Forecasts }>()
const order = ref('selection')
const ranked = computed(() =>
  props.forecasts.predictors.toSorted(
    (a, b) =>
      (order.value === 'selection' && b.lasso + b.enet - a.lasso - a.enet) ||
      b.importance - a.importance,
  ),
)
const shown = ref(ranked.value[0].name)
const series = useQuery(() => host.query('predictorSeries', shown.value))

const columns: Column<Predictor>[] = [
  { title: 'Predictor', value: ({ name }) => predictorTitle(name) },
  { title: 'Category', value: ({ category }) => category ?? '' },
  { title: 'Lasso, % of months', digits: 1, value: ({ lasso }) => 100 * lasso },
  { title: 'Elastic Net, %', digits: 1, value: ({ enet }) => 100 * enet },
  {
    title: 'Forest importance',
    hint: 'The predictor’s share of the fall in squared error, averaged over the months.',
    digits: 3,
    value: ({ importance }) => importance,
  },
]
</script>

<template>
  <MonthChart
    v-if="series"
    :forecasts="forecasts"
    :spec="{
      title: 'One predictor over time',
      subtitle: `${predictorTitle(shown)}, in standard deviations from its whole-sample mean`,
      months: series,
      lines: [{ name: shown, colour: 'ink', values: series.map(({ value }) => value) }],
      digits: 2,
    }"
  >
    <select v-model="shown" aria-label="Predictor">
      <option
        v-for="name in forecasts.predictors.map((one) => one.name).sort()"
        :key="name"
        :value="name"
      >
        {{ predictorTitle(name) }}
      </option>
    </select>
  </MonthChart>
  <TableCard
    title="The predictors that the models use"
    :rows="ranked.slice(0, LISTED)"
    :columns="columns"
    :open="({ name }) => (shown = name)"
  >
    <template #actions
      ><SegmentedChoice v-model="order" label="Order" :options="ORDERS"
    /></template>
    The first {{ Math.min(LISTED, ranked.length) }} of {{ ranked.length }}.
  </TableCard>
  <MonthChart
    :forecasts="forecasts"
    :spec="{
      title: 'How many predictors are selected',
      subtitle: 'Coefficients that are not zero',
      lines: (['lasso', 'enet'] as const).map((model) =>
        lineOf(
          model,
          forecasts.months.map((one) => one.narrative!.selected[model]),
        ),
      ),
      digits: 0,
    }"
  />
</template>
