<script setup lang="ts">
import type { TableName } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'

const props = defineProps<{ table: TableName }>()
const notices = useNotices()

async function save() {
  notices.saved(await host.exportTable(props.table))
}
</script>

<template>
  <button :title="`Save the ${table} table as CSV, Excel, JSON, Markdown or LaTeX`" @click="save">
    <slot>Export</slot>
  </button>
</template>
