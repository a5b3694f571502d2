import { defineStore } from 'pinia'
import { ref } from 'vue'

/** What the user has chosen in the Labels view. It outlives a visit to another view. */
export const useLabels = defineStore('labels', () => {
  const tab = ref<'classes' | 'audit' | 'disputes' | 'results' | 'tuning'>('classes')
  const audit = ref<string>()
  return { tab, audit }
})
