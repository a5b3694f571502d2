<script setup lang="ts">
import { computed } from 'vue'
import type { ClassName } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ClassTag from '../ui/ClassTag.vue'
import { useLabelClasses } from '../ui/classes'
import { useKeys } from './keys'

/** One button and one key for each class, with its guideline. */
defineProps<{ disabled?: boolean }>()
const emit = defineEmits<{ choose: [name: ClassName] }>()

const settings = useQuery(() => host.query('settings'))
const guideline = (name: ClassName) =>
  settings.value?.find(({ key }) => key === `audit.${name}`)?.value
const classes = useLabelClasses()
/** Each class gets the first of its letters that is free. Noise chooses first, so that it is always N. */
const keys = computed(() => {
  const taken = new Map<string, string>()
  for (const name of [...classes.value.slice(-1), ...classes.value.slice(0, -1)])
    taken.set(
      name,
      [...`${name}qwxyz`].find((letter) => ![...taken.values()].includes(letter))!,
    )
  return taken
})
useKeys(() =>
  Object.fromEntries([...keys.value].map(([name, key]) => [key, () => emit('choose', name)])),
)
</script>

<template>
  <div class="classes" role="group" aria-label="Class">
    <button v-for="name in classes" :key="name" :disabled="disabled" @click="emit('choose', name)">
      <b><ClassTag :name="name" /></b>
      <kbd>{{ keys.get(name)!.toUpperCase() }}</kbd>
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
