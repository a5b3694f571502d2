import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useProject } from '../shell/project'

/** What the user has chosen in the Equity premium and Portfolio views. */
export const usePremium = defineStore('premium', () => {
  const project = useProject()
  const tab = ref<'forecast' | 'evaluation' | 'predictors' | 'attention' | 'robustness'>('forecast')
  const month = ref<string>()
  project.onSwitch(() => (month.value = undefined))
  /** The last step that has a result. The views go out of date with it. */
  const step = computed(() => (project.hasResult('portfolio') ? 'portfolio' : 'forecast'))
  return { tab, month, step }
})
