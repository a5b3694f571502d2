<script setup lang="ts" generic="N extends FigureName">
import type { FigureArgs, FigureName } from '#figures/catalogue/index'
import type { Row } from '#figures/figure'
import BaseChart from './BaseChart.vue'
import { useFigure } from './figure'
import FigureTable from './FigureTable.vue'
import FigureTools from './FigureTools.vue'

/** A chart or a table of the catalogue, with its captions and tools. Nothing, if the project lacks it. */
const props = defineProps<{
  name: N
  args?: FigureArgs<N>
  height?: number
  selected?: string
  /** Without a card of its own. */
  bare?: boolean
  /** Makes links of the rows that have keys. */
  open?: (key: string) => void
}>()
const emit = defineEmits<{ pick: [name: string] }>()
defineSlots<{ default?(): unknown; actions?(): unknown; last?(props: { row: Row }): unknown }>()

const figure = useFigure(() => ({ name: props.name, args: props.args as object }))
</script>

<template>
  <section v-if="figure" class="figure" :class="{ card: !bare }" :aria-label="figure.title">
    <header>
      <component :is="bare ? 'h3' : 'h2'">{{ figure.title }}</component>
      <slot name="actions" />
      <FigureTools :name="name" :args="args" :figure="figure" />
    </header>
    <p v-if="figure.subtitle" class="muted">{{ figure.subtitle }}</p>
    <BaseChart
      v-if="figure.kind === 'chart'"
      :style="{
        minHeight: `${height ?? (figure.chart.type === 'spread' ? 44 + 32 * figure.chart.rows.length : 220)}px`,
      }"
      :chart="figure.chart"
      :selected="selected"
      @pick="emit('pick', $event)"
    />
    <FigureTable v-else-if="figure.kind === 'table'" :table="figure" :open="open">
      <template v-if="$slots.last" #last="{ row }"><slot name="last" :row="row" /></template>
    </FigureTable>
    <p v-if="figure.note || $slots.default" class="note">{{ figure.note }} <slot /></p>
  </section>
</template>

<style scoped>
.figure {
  display: flex;
  flex-direction: column;
  flex-shrink: 0;
  min-width: 0;
}
.figure > header {
  display: flex;
  gap: 4px;
  align-items: center;
  margin-bottom: 0;
}
header > :first-child {
  flex: 1;
}
.muted {
  font-size: 12px;
}
.frame {
  flex: 1;
  margin-top: 6px;
}
</style>
