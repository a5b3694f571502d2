<script setup lang="ts">
import type { Result } from '../../src-main/api/types'
import { inPercent, type Forecasts } from '../premium/models'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import TableCard from '../ui/TableCard.vue'

const props = defineProps<{ forecasts: Forecasts }>()
const log = useQuery(async () => (await host.query('issuedForecasts')).reverse())

const columns: Column<Result<'issuedForecasts'>[number]>[] = [
  { title: 'Month', value: ({ month }) => month },
  { title: 'Issued, UTC', value: ({ issued }) => issued.slice(0, 16).replace('T', ' ') },
  { title: 'Forecast, %', value: ({ forecast }) => 100 * forecast },
  { title: 'Weight, %', digits: 0, value: ({ weight }) => 100 * weight },
  {
    title: 'Actual, %',
    value: ({ month }) =>
      inPercent(props.forecasts.months.find((one) => one.month === month)?.actual),
  },
  { title: 'Basis', value: ({ basis }) => basis },
]
</script>

<template>
  <TableCard v-if="log?.length" title="Forecasts as issued" :rows="log" :columns="columns">
    A run that changes the live month adds a line. No rerun or revision changes a line that is
    there.
  </TableCard>
</template>
