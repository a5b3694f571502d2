<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import ExportButton from '../ui/ExportButton.vue'
import { CLASS_NAMES, decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'

type Validation = NonNullable<Result<'training'>>['validation']
type Scores = Validation['seen']

const props = defineProps<{ validation: Validation }>()
const rows = computed(() => {
  const { seen, unseen } = props.validation
  const row = (
    title: string,
    hint: string | undefined,
    read: (scores: Scores) => number,
    filter?: number,
  ) => {
    return { title, hint, values: [read(seen), read(unseen), filter] }
  }
  return [
    row('Cycle, RMSE', GLOSSARY.rmse, (scores) => scores.network.cycle, seen.filter.cycle),
    row(
      'Demand, RMSE',
      GLOSSARY.rmse,
      (scores) => scores.network.components[0],
      seen.filter.components[0],
    ),
    row(
      'Supply, RMSE',
      GLOSSARY.rmse,
      (scores) => scores.network.components[1],
      seen.filter.components[1],
    ),
    row('Sentiment, RMSE', GLOSSARY.rmse, (scores) => scores.sentimentRmse),
    row('Class, accuracy', undefined, (scores) => scores.accuracy),
    ...CLASS_NAMES.map((name, c) =>
      row(`Class ${name}, F1`, GLOSSARY.f1, (scores) => scores.f1[c]),
    ),
  ]
})
</script>

<template>
  <section class="card">
    <header>
      <h2>Validation on simulated economies</h2>
      <ExportButton class="quiet" table="validation" />
    </header>
    <table>
      <thead>
        <tr>
          <th />
          <th><abbr :title="GLOSSARY.seen">Seen texts</abbr></th>
          <th><abbr :title="GLOSSARY.unseen">Unseen texts</abbr></th>
          <th>Factor model</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ title, hint, values } in rows" :key="title">
          <th :title="hint">{{ title }}</th>
          <td v-for="(value, i) in values" :key="i">
            {{ value === undefined ? '' : decimal(value, 3) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      Scored on each economy’s last quarter, beside the factor model’s own forecast of it without
      news.
    </p>
  </section>
</template>
