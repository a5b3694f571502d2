<script setup lang="ts">
import { computed } from 'vue'
import ArticlesDialog from '../articles/ArticlesDialog.vue'
import type { Result } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'

/** The articles behind a cloud's word. */
const props = defineProps<{ word: Result<'story'>['words'][number]; span: [string, string] }>()

const keys = useQuery(() =>
  host.query('wordArticles', {
    from: props.span[0],
    to: props.span[1],
    forms: [...props.word.forms],
  }),
)
const query = computed(() => props.word.forms.map((form) => `"${form}"`).join(' OR '))
</script>

<template>
  <ArticlesDialog
    v-if="keys"
    :title="`“${word.word}”, the most probable articles first`"
    :keys="keys"
    :query="query"
  />
</template>
