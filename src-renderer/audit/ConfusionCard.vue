<script setup lang="ts">
import { LABELLER_TITLES } from '#figures/catalogue/audit'
import { sum } from 'd3-array'
import { computed, ref } from 'vue'
import ArticlesDialog from '../articles/ArticlesDialog.vue'
import ClassTag from '../ui/ClassTag.vue'
import FigureTools from '../charts/FigureTools.vue'
import { useLabelClasses } from '../ui/classes'
import { count, percent } from '#figures/format'
import type { LabellerResult } from './types'

const props = defineProps<{
  audit: string
  result: LabellerResult
  weighting: 'sampled' | 'reweighted'
}>()

const classes = useLabelClasses()
const confusion = computed(() => props.result[props.weighting]!.confusion)
const total = computed(() => sum(confusion.value.flat()))
const shade = (value: number) => `${(30 * value) / Math.max(...confusion.value.flat())}%`
const title = computed(() => LABELLER_TITLES[props.result.labeller])

const cell = ref<{ truth: number; predicted: number }>()
const keys = computed(() =>
  props.result.cases
    .filter(
      ({ truth, predicted }) => truth === cell.value?.truth && predicted === cell.value.predicted,
    )
    .map(({ article }) => article),
)
</script>

<template>
  <section class="card" aria-label="Confusion matrix">
    <header>
      <h2>{{ title }}, against people</h2>
      <FigureTools name="confusion" :args="{ audit, labeller: result.labeller, weighting }" />
    </header>
    <table>
      <thead>
        <tr>
          <th>People ↓ &nbsp; {{ title }} →</th>
          <th v-for="name in classes" :key="name"><ClassTag :name="name" /></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, truth) in confusion" :key="truth">
          <th><ClassTag :name="classes[truth]" /></th>
          <td v-for="(value, predicted) in row" :key="predicted">
            <button
              :class="{ agreed: truth === predicted }"
              :style="{ '--shade': shade(value) }"
              :disabled="!value"
              :aria-label="`People ${classes[truth]}, ${title} ${classes[predicted]}: ${count(value)}`"
              @click="cell = { truth, predicted }"
            >
              {{ weighting === 'sampled' ? count(value) : percent(value / total, 1) }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      {{ weighting === 'sampled' ? 'Articles.' : 'Estimated shares of the corpus.' }} Click a cell
      to read its articles.
    </p>
    <ArticlesDialog
      v-if="cell"
      :title="`People said ${classes[cell.truth]}; ${title} said ${classes[cell.predicted]}`"
      :keys="keys"
      @close="cell = undefined"
    >
      They are hidden until you have labelled them yourself.
    </ArticlesDialog>
  </section>
</template>

<style scoped>
th,
td {
  border: 0;
}

thead th:not(:first-child) {
  width: 16%;
  padding: 0 0 4px;
  text-align: center;
}

td {
  padding: 1px;
}

td button {
  width: 100%;
  padding: 8px 0;
  border-color: transparent;
  background: color-mix(in srgb, var(--ink) var(--shade), var(--page));
}

.agreed {
  font-weight: 650;
}
</style>
