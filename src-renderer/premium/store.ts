import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Args } from '../../src-main/api/types'
import { useProject } from '../shell/project'

/** What the user has chosen in the Equity premium and Portfolio views. */
export const usePremium = defineStore('premium', () => {
  const tab = ref<'forecast' | 'evaluation' | 'predictors' | 'attention' | 'robustness'>('forecast')
  const month = ref<string>()
  /** Where the sliders stand, if they have been moved from the settings. */
  const terms = shallowRef<Args<'portfolio'>>({})
  const project = useProject()
  watch(
    () => project.openings,
    () => (terms.value = {}),
  )
  /** The last step that has a result. The views go out of date with it. */
  const step = computed(() => (project.hasResult('portfolio') ? 'portfolio' : 'forecast'))
  return { tab, month, terms, step }
})
