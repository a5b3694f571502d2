<script setup lang="ts">
import type { ClassName } from '../../src-main/api/types'
import { CLASS_TITLES } from './format'
import { GLOSSARY } from './glossary'

defineProps<{ name: ClassName }>()
</script>

<template>
  <span class="tag" :title="GLOSSARY[name]"
    ><i :style="{ background: `var(--${name})` }" />{{ CLASS_TITLES[name] }}</span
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
