<script setup lang="ts">
import { computed } from 'vue'
import { usePremium } from '../premium/store'
import { decimal } from '../ui/format'
import SaveTableButton from '../ui/SaveTableButton.vue'

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']
const FULL_SHADE = 6

const props = defineProps<{ title: string; returns: { month: string; value: number }[] }>()
const premium = usePremium()

/** Newest first, in per cent. */
const years = computed(() =>
  [...new Set(props.returns.map(({ month }) => month.slice(0, 4)))].reverse().map((year) => {
    const own = props.returns.filter(({ month }) => month.startsWith(year))
    const cells = MONTHS.map((_, m) => own.find(({ month }) => Number(month.slice(5)) === m + 1))
    return {
      year,
      cells: cells.map((cell) => cell && { month: cell.month, value: 100 * cell.value }),
      total: 100 * (own.reduce((growth, { value }) => growth * (1 + value), 1) - 1),
    }
  }),
)
const shade = (value: number) =>
  `color-mix(in srgb, var(--${value < 0 ? 'bad' : 'good'}-wash) ${Math.min(100, (100 * Math.abs(value)) / FULL_SHADE)}%, transparent)`
const table = () => ({
  columns: ['Year', ...MONTHS, 'Total'],
  rows: years.value.map(({ year, cells, total }) => [
    year,
    ...cells.map((cell) => cell?.value ?? null),
    total,
  ]),
})
</script>

<template>
  <section class="card" aria-label="Monthly returns">
    <header>
      <h2>{{ title }}</h2>
      <SaveTableButton :title="title" :table="table" />
    </header>
    <table>
      <thead>
        <tr>
          <th v-for="name in ['Year', ...MONTHS, 'Total']" :key="name">{{ name }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ year, cells, total } in years" :key="year">
          <th>{{ year }}</th>
          <td
            v-for="(cell, m) in cells"
            :key="m"
            :style="cell && { background: shade(cell.value) }"
          >
            <button
              v-if="cell"
              class="link"
              :title="`Open ${cell.month}`"
              @click="premium.month = cell.month"
            >
              {{ decimal(cell.value, 1) }}
            </button>
          </td>
          <td>
            <b>{{ decimal(total, 1) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  font-size: 12px;
  table-layout: fixed;
}
th,
td {
  padding: 3px 4px 3px 0;
}
td button.link {
  font-variant-numeric: inherit;
  text-decoration: none;
}
</style>
