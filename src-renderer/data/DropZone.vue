<script setup lang="ts">
import { useDropZone } from '@vueuse/core'
import { useProject } from '../shell/project'
import ImportDialog from './ImportDialog.vue'
import { useImports } from './store'

/** Files may be dropped anywhere on the window. */
const project = useProject()
const imports = useImports()
const { isOverDropZone } = useDropZone(document, {
  dataTypes: (types) => types.length > 0 && !types.includes('text/uri-list'),
  onDrop: (files) => files && !project.busy && void imports.drop(files),
})
</script>

<template>
  <p v-if="isOverDropZone" class="veil">
    {{
      project.busy
        ? 'Wait for the running job, or cancel it.'
        : 'Drop to see how the files will be read'
    }}
  </p>
  <ImportDialog
    v-if="imports.waiting.length && !project.busy"
    :key="imports.waiting[0].files[0].number"
    :batch="imports.waiting[0]"
  />
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 12px;
  z-index: 10;
  display: grid;
  place-items: center;
  border: 2px dashed var(--muted);
  border-radius: 12px;
  background: color-mix(in srgb, var(--page) 88%, transparent);
  font-size: 18px;
  pointer-events: none;
}
</style>
