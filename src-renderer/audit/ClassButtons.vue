<script setup lang="ts">
import type { ClassName } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ClassTag from '../ui/ClassTag.vue'
import { CLASS_NAMES } from '../ui/format'
import { useKeys } from './keys'

/** One button and one key for each class, with its guideline. */
defineProps<{ disabled?: boolean }>()
const emit = defineEmits<{ choose: [name: ClassName] }>()

const settings = useQuery(() => host.query('settings'))
const guideline = (name: ClassName) =>
  settings.value?.find(({ key }) => key === `audit.${name}`)?.value
useKeys(() => Object.fromEntries(CLASS_NAMES.map((name) => [name[0], () => emit('choose', name)])))
</script>

<template>
  <div class="classes" role="group" aria-label="Class">
    <button
      v-for="name in CLASS_NAMES"
      :key="name"
      :disabled="disabled"
      @click="emit('choose', name)"
    >
      <b><ClassTag :name="name" /></b>
      <kbd>{{ name[0].toUpperCase() }}</kbd>
      <span class="muted">{{ guideline(name) }}</span>
    </button>
  </div>
</template>

<style scoped>
.classes {
  display: grid;
  gap: 6px;
}

button {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 2px;
  padding: 8px 10px;
  text-align: left;
}

b {
  font-weight: 620;
}

.muted {
  grid-column: span 2;
  font-size: 12px;
}
</style>
