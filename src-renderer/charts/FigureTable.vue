<script setup lang="ts">
import type { TableFigure } from '#figures/figure'
import { cellText, isTextColumn } from '#figures/tabulate'
import { computed } from 'vue'

const props = defineProps<{ table: TableFigure; open?: (key: string) => void }>()
const isText = computed(() =>
  props.table.columns.map((_, column) => isTextColumn(props.table, column)),
)
const isMarked = (column: number) => typeof props.table.rows[0]?.marks?.[column] === 'string'
</script>

<template>
  <div class="wide">
    <table>
      <thead>
        <tr>
          <th
            v-for="({ title, hint }, place) in table.columns"
            :key="place"
            :class="{ text: isText[place], marked: isMarked(place) }"
          >
            <component :is="hint ? 'abbr' : 'span'" :title="hint">{{ title }}</component>
          </th>
          <td v-if="$slots.last" class="blank" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in table.rows" :key="index" :class="{ key: row.strong }">
          <td
            v-for="(column, place) in table.columns"
            :key="place"
            :class="{ text: isText[place], muted: column.muted }"
          >
            <button
              v-if="open && place === 0 && row.key !== undefined"
              class="link"
              @click="open(row.key)"
            >
              {{ cellText(column, row.cells[0]) }}
            </button>
            <template v-else>{{ cellText(column, row.cells[place]) }}</template>
            <span v-if="isMarked(place)" class="mark">{{ row.marks![place] }}</span>
          </td>
          <td v-if="$slots.last"><slot name="last" :row="row" /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.wide {
  margin-top: 4px;
  overflow-x: auto;
}
th,
td {
  padding-left: 8px;
}
th {
  vertical-align: bottom;
}
td:first-child,
td:not(.text) {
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
