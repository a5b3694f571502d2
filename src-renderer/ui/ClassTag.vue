<script setup lang="ts">
import type { ClassName } from '../../src-main/api/types'
import { colourOf } from './classes'
import { capitalised } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'

defineProps<{ name: ClassName }>()
const { demand, supply, noise } = GLOSSARY
const MEANINGS = new Map(Object.entries({ demand, supply, noise }))
</script>

<template>
  <span class="tag" :title="MEANINGS.get(name)"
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
