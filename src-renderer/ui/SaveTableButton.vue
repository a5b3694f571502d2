<script setup lang="ts">
import type { Args } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { fileName } from './format'

const props = defineProps<{ title: string; table: () => Omit<Args<'saveTable'>, 'path'> }>()
const notices = useNotices()

async function save() {
  notices.saved(await host.saveTable(fileName(props.title), props.table()))
}
</script>

<template>
  <button class="quiet" title="Save as CSV, Excel, JSON, Markdown or LaTeX" @click="save">
    Table
  </button>
</template>
