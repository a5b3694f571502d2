<script setup lang="ts">
import type { Held } from '#figures/catalogue/portfolio'
import type { Cell } from '#figures/figure'
import { cellText } from '#figures/tabulate'
import { useFigure } from '../charts/figure'
import FigureTools from '../charts/FigureTools.vue'
import { usePremium } from '../premium/store'

const FULL_SHADE = 6

const props = defineProps<{ held: Held }>()
const premium = usePremium()
const table = useFigure(() => ({ name: 'monthlyReturns', args: props.held }))

const monthOf = (year: Cell, number: number) => `${year}-${String(number).padStart(2, '0')}`
const shade = (value: number) =>
  `color-mix(in srgb, var(--${value < 0 ? 'bad' : 'good'}-wash) ${Math.min(100, (100 * Math.abs(value)) / FULL_SHADE)}%, transparent)`
</script>

<template>
  <section v-if="table?.kind === 'table'" class="card" aria-label="Monthly returns">
    <header>
      <h2>
        {{ table.title }} <span class="muted">· {{ table.subtitle }}</span>
      </h2>
      <FigureTools name="monthlyReturns" :args="held" />
    </header>
    <table>
      <thead>
        <tr>
          <th v-for="{ title } in table.columns" :key="title">{{ title }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ cells } in table.rows" :key="String(cells[0])">
          <th>{{ cells[0] }}</th>
          <td v-for="m in 12" :key="m" :style="{ background: shade(Number(cells[m])) }">
            <button
              v-if="cells[m] !== null"
              class="link"
              :title="`Open ${monthOf(cells[0], m)}`"
              @click="premium.month = monthOf(cells[0], m)"
            >
              {{ cellText(table.columns[m], cells[m]) }}
            </button>
          </td>
          <td>
            <b>{{ cellText(table.columns[13], cells[13]) }}</b>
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
