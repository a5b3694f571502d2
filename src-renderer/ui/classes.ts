import { computed } from 'vue'
import type { Colour } from '../charts/style'
import { useProject } from '../shell/project'

const FIXED: string[] = ['demand', 'supply', 'noise']
export const SPARE_COLOURS: Colour[] = ['violet', 'teal', 'olive', 'rose', 'brown']

/** Demand, supply and noise have colours of their own. The user's other shocks take the spare ones in turn. */
export function classColour(name: string): Colour {
  if (FIXED.includes(name)) return name as Colour
  const { status } = useProject()
  const known = [
    ...(status?.classes ?? []),
    ...(status?.labelClasses ?? []),
    ...(status?.narratedClasses ?? []),
  ]
  return SPARE_COLOURS.at(
    [...new Set(known)].filter((other) => !FIXED.includes(other)).indexOf(name) %
      SPARE_COLOURS.length,
  )!
}

/** The classes that articles are labelled and audited with. */
export function useLabelClasses() {
  const project = useProject()
  return computed(() => project.status?.labelClasses ?? [])
}
