<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Result } from '../../src-main/api/types'
import { signed } from '../ui/format'
import { predictorTitle } from './models'

const LISTED = 8
// Anything smaller would show as 0.000.
const VISIBLE = 5e-6

const props = defineProps<{ allocation: NonNullable<Result<'allocation'>>; linked: boolean }>()
defineEmits<{ open: [concept: string] }>()
const showAll = ref(false)
const size = ({ value, change }: { value: number; change: number }) =>
  Math.max(Math.abs(value), Math.abs(change))
const ranked = computed(() => props.allocation.parts.toSorted((a, b) => size(b) - size(a)))
const listed = computed(() =>
  showAll.value
    ? ranked.value
    : ranked.value.slice(0, LISTED).filter((part) => size(part) >= VISIBLE),
)
const totals = computed(() => {
  const rest = ranked.value.slice(listed.value.length)
  const sum = (key: 'value' | 'change') => rest.reduce((total, part) => total + part[key], 0)
  return [
    ...(rest.length
      ? [
          {
            name: `${rest.length} ${listed.value.length ? 'others' : 'predictors'}`,
            value: sum('value'),
            change: sum('change'),
          },
        ]
      : []),
    { name: 'Mean so far', ...props.allocation.base! },
    { name: 'Forecast', ...props.allocation.forecast },
  ]
})
</script>

<template>
  <table aria-label="Contributions">
    <thead>
      <tr>
        <th>What makes the forecast</th>
        <th>Points</th>
        <th>Change</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, value, change }, index) in [...listed, ...totals]" :key="index">
        <th>
          <button v-if="linked && index < listed.length" class="link" @click="$emit('open', name)">
            {{ predictorTitle(name) }}
          </button>
          <button
            v-else-if="index === listed.length && listed.length < ranked.length"
            class="link muted"
            @click="showAll = true"
          >
            {{ name }}
          </button>
          <template v-else>{{ predictorTitle(name) }}</template>
        </th>
        <td>{{ signed(100 * value, 3) }}</td>
        <td>{{ signed(100 * change, 3) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tbody tr:last-child > * {
  font-weight: 620;
}
</style>
