import type { Estimate } from '#figures/catalogue/cycle'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { Result, RuleName } from '../../src-main/api/types'
import { useProject } from '../shell/project'

export type CycleTab = 'story' | 'words' | 'nowcast' | 'strength' | 'comparisons' | 'policy'

/** What the user has chosen in the Business cycle view. It outlives a visit to another view. */
export const useCycle = defineStore('cycle', () => {
  const project = useProject()
  const tab = ref<CycleTab>('story')
  const rule = ref<RuleName>('greedy')
  const estimate = ref<Estimate>('realTime')
  const quarter = ref<string>()
  /** The words' span, if it is more than `quarter`. */
  const span = shallowRef<[string, string]>()
  /** An article that stands in for the quarter's own, in this view only. */
  const whatIf = shallowRef<Result<'quarterArticles'>[number]>()

  watch([quarter, rule, () => project.busy, () => project.file], () => (whatIf.value = undefined))
  project.onSwitch(
    () => ([rule.value, quarter.value, span.value] = ['greedy', undefined, undefined]),
  )
  watch(quarter, () => (span.value = undefined), { flush: 'sync' })

  /** Opens the view on a tab and a quarter, from anywhere. */
  function show(wanted: CycleTab, at = quarter.value) {
    quarter.value = at
    tab.value = wanted
    project.view = 'Business cycle'
  }

  return { tab, rule, estimate, quarter, span, whatIf, show }
})
