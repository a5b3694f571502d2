import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useProject } from '../shell/project'

/** What the user has chosen in the Labels view. It outlives a visit to another view. */
export const useLabels = defineStore('labels', () => {
  const tab = ref<'classes' | 'audit' | 'disputes' | 'results' | 'tuning'>('classes')
  const audit = ref<string>()
  useProject().onSwitch(() => (audit.value = undefined))
  return { tab, audit }
})
