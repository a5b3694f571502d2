import { defineStore } from 'pinia'
import { ref } from 'vue'

export const useLab = defineStore('lab', () => ({
  tab: ref<'training' | 'models' | 'shocks' | 'factors' | 'diagnostics' | 'experiments' | 'mixed'>(
    'training',
  ),
}))
