<script setup lang="ts" generic="N extends FigureName">
import type { FigureArgs, FigureName } from '#figures/catalogue/index'
import { ref } from 'vue'
import { plainOrigin } from '../charts/figure'
import { useReports } from './store'

const props = defineProps<{ name: N; args?: FigureArgs<N> }>()
const reports = useReports()
const state = ref<'ready' | 'adding' | 'added'>('ready')

async function add() {
  state.value = 'adding'
  await reports
    .add(plainOrigin({ name: props.name, args: props.args as object }))
    .finally(() => (state.value = 'ready'))
  // A dialog may hide the notice.
  state.value = 'added'
  setTimeout(() => (state.value = 'ready'), 1500)
}
</script>

<template>
  <button
    class="quiet add"
    aria-label="Add to report"
    title="Add to report"
    :disabled="state === 'adding'"
    @mousedown.prevent
    @click.stop="add"
  >
    {{ state === 'added' ? '✓ Added' : '+ Report' }}
  </button>
</template>

<style scoped>
.add {
  font-family: 'Inter Variable', system-ui, sans-serif;
  white-space: nowrap;
}
</style>
