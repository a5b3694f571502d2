<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import type { Column } from '../ui/columns'
import { capitalised } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'
import TableCard from '../ui/TableCard.vue'

type Training = NonNullable<Result<'training'>>
type Scores = Training['validation']['seen']
type Row = { title: string; read(scores: Scores): number; filter?: number }

const props = defineProps<{ training: Training }>()

const rows = computed((): Row[] => {
  const { validation, classes, subclasses } = props.training
  const { filter } = validation.seen
  return [
    { title: 'Cycle, RMSE', read: ({ network }) => network.cycle, filter: filter.cycle },
    ...classes.slice(0, -1).map((name, c): Row => ({
      title: `${capitalised(name)}, RMSE`,
      read: ({ network }) => network.components[c],
      filter: filter.components[c],
    })),
    { title: 'Sentiment, RMSE', read: ({ sentimentRmse }) => sentimentRmse },
    { title: 'Class, accuracy', read: ({ accuracy }) => accuracy },
    ...subclasses.map((name, c): Row => ({ title: `F1, ${name}`, read: ({ f1 }) => f1[c] })),
  ]
})
const columns: Column<Row>[] = [
  {
    title: 'Score',
    hint: `${GLOSSARY.rmse} F1: ${GLOSSARY.f1.toLowerCase()}`,
    value: (row) => row.title,
  },
  {
    title: 'Seen texts',
    hint: GLOSSARY.seen,
    digits: 3,
    value: (row) => row.read(props.training.validation.seen),
  },
  {
    title: 'Unseen texts',
    hint: GLOSSARY.unseen,
    digits: 3,
    value: (row) => row.read(props.training.validation.unseen),
  },
  { title: 'Factor model', digits: 3, value: (row) => row.filter },
]
</script>

<template>
  <TableCard title="Validation on simulated economies" :rows="rows" :columns="columns">
    Scored on each economy’s last quarter, beside the factor model’s own forecast of it without
    news.
  </TableCard>
</template>
