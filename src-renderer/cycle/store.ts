import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Estimate = 'realTime' | 'smoothed'

/** What the user has chosen in the Business cycle view. It outlives a visit to another view. */
export const useCycle = defineStore('cycle', () => {
  const estimate = ref<Estimate>('realTime')
  const quarter = ref<string>()
  return { estimate, quarter }
})
