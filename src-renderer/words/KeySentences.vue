<script setup lang="ts">
import type { Result } from '../../src-main/api/types'
import AddButton from '../reports/AddButton.vue'
import { longDate } from '#figures/format'
import { useReader } from '../ui/reader'

defineProps<{ sentences: Result<'story'>['sentences'] }>()
const reader = useReader()
</script>

<template>
  <p v-for="{ id, date, sentence } in sentences" :key="id" class="sentence">
    {{ sentence }}
    <button class="link muted" title="Read the article" @click="reader.read(id, [sentence])">
      {{ longDate(date) }}
    </button>
    <AddButton name="quotation" :args="{ id, text: sentence }" />
  </p>
</template>

<style scoped>
.sentence {
  font: 14px/1.5 var(--serif);
  overflow-wrap: anywhere;
}

.sentence + .sentence {
  margin-top: 8px;
}

.sentence:not(:hover, :focus-within) .add {
  opacity: 0;
}

button {
  font:
    11.5px 'Inter Variable',
    system-ui,
    sans-serif;
}
</style>
