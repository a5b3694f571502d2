<script setup lang="ts" generic="Row">
import type { Column } from './columns'
import { decimal } from './format'
import SaveTableButton from './SaveTableButton.vue'

const props = defineProps<{
  title: string
  rows: Row[]
  columns: Column<Row>[]
  isKey?: (row: Row) => boolean
  /** Makes the first cell of each row a link. */
  open?: (row: Row) => void
}>()

function text({ value, digits = 2 }: Column<Row>, row: Row): string {
  const cell = value(row)
  return typeof cell === 'number' ? decimal(cell, digits) : (cell ?? '–')
}
const isText = (column: Column<Row>) =>
  props.rows.every((row) => typeof column.value(row) === 'string')
const table = () => ({
  columns: props.columns.map(({ title }) => title),
  rows: props.rows.map((row) => props.columns.map(({ value }) => value(row) ?? null)),
})
</script>

<template>
  <section class="card" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <slot name="actions" />
      <SaveTableButton :title="title" :table="table" />
    </header>
    <div class="wide">
      <table>
        <thead>
          <tr>
            <th
              v-for="(column, place) in columns"
              :key="place"
              :class="{ text: isText(column), marked: column.mark }"
            >
              <component :is="column.hint ? 'abbr' : 'span'" :title="column.hint">{{
                column.title
              }}</component>
            </th>
            <td v-if="$slots.last" class="blank" />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in rows" :key="index" :class="{ key: isKey?.(row) }">
            <td
              v-for="(column, place) in columns"
              :key="place"
              :class="{ text: isText(column), muted: column.muted }"
            >
              <button v-if="open && place === 0" class="link" @click="open(row)">
                {{ text(column, row) }}
              </button>
              <template v-else>{{ text(column, row) }}</template>
              <span v-if="column.mark" class="mark">{{ column.mark(row) }}</span>
            </td>
            <td v-if="$slots.last"><slot name="last" :row="row" /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="$slots.default" class="note"><slot /></p>
  </section>
</template>

<style scoped>
.wide {
  overflow-x: auto;
}
th,
td {
  padding-left: 8px;
}
th {
  vertical-align: bottom;
}
td:nth-child(-n + 2) {
  white-space: nowrap;
}
.text {
  text-align: left;
}
.text:not(:first-child) {
  padding-left: 16px;
}
.blank {
  border: 0;
}

.key {
  font-weight: 620;
}
.mark {
  display: inline-block;
  width: 20px;
  text-align: left;
}
.marked {
  padding-right: 20px;
}
</style>
