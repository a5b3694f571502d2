import { defineStore } from 'pinia'
import { reactive, ref } from 'vue'
import type { ClassName } from '../../src-main/api/types'
import { useProject } from '../shell/project'

const NO_FILTERS = {
  query: '',
  from: '',
  to: '',
  source: undefined as string | undefined,
  class: undefined as ClassName | undefined,
  sentiment: undefined as [number, number] | undefined,
  onlyExcluded: false,
}

/** The explorer's search. It outlives a visit to another view. */
export const useExplorer = defineStore('explorer', () => {
  const project = useProject()
  const tab = ref<'search' | 'coverage' | 'duplicates'>('search')
  const filters = reactive({ ...NO_FILTERS })
  const order = ref<'newest' | 'oldest'>('newest')
  const layout = ref<'list' | 'context'>('list')

  project.onSwitch(() => Object.assign(filters, NO_FILTERS))

  /** Opens the explorer on a search, from any view. */
  function show(search: Partial<typeof NO_FILTERS>) {
    Object.assign(filters, NO_FILTERS, search)
    tab.value = 'search'
    project.view = 'Articles'
  }

  return { tab, filters, order, layout, show }
})
