import { range } from '../stats/arrays'
import type { Random } from '../stats/random'
import { measure, type StateSpace } from './state-space'

export interface SimulatedQuarter {
  series: number[]
  cycle: number
  /** Demand, supply and noise. */
  components: number[]
}

/** Quarters dropped from the start of a simulation, which begins at rest. */
export const BURN_IN = 20

/** From a zero state, so that demand plus supply is the cycle exactly. */
export function simulate(space: StateSpace, quarters: number, random: Random): SimulatedQuarter[] {
  const state = new Float64Array(space.size)
  return range(quarters).map(() => {
    space.advance(state)
    for (const shock of space.shocks) {
      const size = random.normal()
      for (const { index, weight } of shock) state[index] += weight * size
    }
    return {
      series: space.series.map((loading) => measure(loading, state)),
      cycle: measure(space.cycle, state),
      components: space.components(state),
    }
  })
}
