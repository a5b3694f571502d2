import { classColour } from '#figures/palette'
import { computed } from 'vue'
import { useProject } from '../shell/project'

export const colourOf = (name: string) =>
  classColour(name, useProject().status ?? { classes: [], labelClasses: [], narratedClasses: [] })

/** The classes that articles are labelled and audited with. */
export function useLabelClasses() {
  const project = useProject()
  return computed(() => project.status?.labelClasses ?? [])
}
