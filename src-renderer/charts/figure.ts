import { makeFigure } from '#figures/catalogue/index'
import type { Origin } from '#figures/figure'
import { computed } from 'vue'
import { ask, useQuery } from '../shell/query'

/** Without Vue's proxies, which cannot cross the bridge. */
export const plainOrigin = ({ name, args }: Origin) =>
  JSON.parse(JSON.stringify({ name, args })) as Origin

/** The figure, made again when the project or its arguments change. */
export function useFigure(origin: () => Origin) {
  // As text, so that equal arguments do not count as a change.
  const wanted = computed(() => JSON.stringify(plainOrigin(origin())))
  return useQuery(() => makeFigure(ask, JSON.parse(wanted.value) as Origin), { oneAtATime: true })
}
