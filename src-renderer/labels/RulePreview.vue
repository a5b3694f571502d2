<script setup lang="ts">
import { sum } from 'd3-array'
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import { useLabelClasses } from '../ui/classes'
import { decimal, percent } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'

type Preview = Result<'tryRules'>[number]

const props = defineProps<{ stored?: Preview; tried?: Preview; audit?: string }>()

const classes = useLabelClasses()
const scoresOf = (preview: Preview) => preview.audits.find(({ audit }) => audit === props.audit)
const share = (value?: number) => (value === undefined ? '–' : percent(value, 1))
const scores = computed(() => props.tried && scoresOf(props.tried))

const rows = computed(() => [
  ...classes.value.map((name, c) => ({
    title: `Share labelled ${name}`,
    of: ({ counts }: Preview) => share(counts[c] / sum(counts)),
  })),
  ...(scores.value
    ? [
        {
          title: 'Accuracy on the audit',
          of: (p: Preview) => share(scoresOf(p)?.sampled.accuracy?.value),
        },
        {
          title: 'Accuracy, reweighted',
          of: (p: Preview) => share(scoresOf(p)?.reweighted?.accuracy?.value),
        },
        {
          title: 'Kappa',
          of: (p: Preview) =>
            typeof scoresOf(p)?.kappa === 'number' ? decimal(scoresOf(p)!.kappa!, 2) : '–',
        },
      ]
    : []),
])
</script>

<template>
  <div v-if="stored && tried">
    <table>
      <thead>
        <tr>
          <td />
          <th>As set</th>
          <th>With your edits</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.title">
          <th>{{ row.title }}</th>
          <td>{{ row.of(stored) }}</td>
          <td :class="{ changed: row.of(tried) !== row.of(stored) }">{{ row.of(tried) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="scores" class="note">
      On {{ scores.articles }} articles of “{{ audit }}”.
      <abbr v-if="scores.crossValidated" :title="GLOSSARY.crossValidated"
        >Cross-validated over the {{ scores.tried }} rules tried.</abbr
      >
    </p>
    <p v-else class="note">Label an audit to see how well a rule agrees with people.</p>
  </div>
  <p v-else class="muted">
    The articles have no embeddings yet. Use this method once to make them.
  </p>
</template>

<style scoped>
thead td {
  border: 0;
}

.changed {
  font-weight: 650;
}
</style>
