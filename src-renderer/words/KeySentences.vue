<script setup lang="ts">
import type { Result } from '../../src-main/api/types'
import { longDate } from '../ui/format'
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

button {
  font:
    11.5px 'Inter Variable',
    system-ui,
    sans-serif;
}
</style>
