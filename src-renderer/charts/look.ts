import type { Look } from '#figures/draw/axes'
import { PALETTES } from '#figures/palette'
import { usePreferredDark } from '@vueuse/core'
import { computed, watchEffect } from 'vue'

const isDark = usePreferredDark()

export const look = computed((): Look => ({
  colours: PALETTES[isDark.value ? 'dark' : 'light'],
  font: "'Inter Variable', Inter, Arial, sans-serif",
  canvas: () => document.createElement('canvas'),
}))

/** Gives the style sheet the charts' colours, so that each is defined once. */
export function shareColours(): void {
  watchEffect(() => {
    for (const [name, colour] of Object.entries(look.value.colours))
      document.documentElement.style.setProperty(`--${name}`, colour)
  })
}
