<script setup lang="ts">
import type { ClassName } from '../../src-main/api/types'
import { colourOf } from './classes'
import { capitalised } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'

defineProps<{ name: ClassName }>()
</script>

<template>
  <span class="tag" :title="GLOSSARY[name as 'noise']"
    ><i :style="{ background: `var(--${colourOf(name)})` }" />{{ capitalised(name) }}</span
  >
</template>

<style scoped>
.tag {
  white-space: nowrap;
}
i {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 6px;
  border-radius: 2px;
}
</style>
