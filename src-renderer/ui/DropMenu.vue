<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'

/** A button that opens a list of the buttons in its slot. */
defineProps<{ label: string; look?: string; disabled?: boolean }>()
const emit = defineEmits<{ open: [] }>()
const id = useId()
const menu = useTemplateRef('menu')
</script>

<template>
  <button
    :class="look"
    :disabled="disabled"
    :popovertarget="id"
    :style="{ anchorName: `--${id}` }"
    @click="emit('open')"
  >
    {{ label }}<span aria-hidden="true"> ▾</span>
  </button>
  <div
    :id="id"
    ref="menu"
    popover
    class="menu"
    :style="{ positionAnchor: `--${id}` }"
    @click="menu?.hidePopover()"
  >
    <slot />
  </div>
</template>

<style scoped>
button {
  white-space: nowrap;
}
.menu:popover-open {
  inset: auto;
  display: grid;
  max-height: 60vh;
  margin: 4px 0;
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--surface);
  color: var(--ink);
  box-shadow: var(--shadow);
  font-size: 13px;
  position-area: bottom span-left;
  position-try-fallbacks: flip-block;
}
.menu :slotted(button) {
  border: 0;
  text-align: left;
  white-space: nowrap;
}
</style>
