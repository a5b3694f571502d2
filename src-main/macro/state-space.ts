import { range } from '../stats/arrays'
import type { FactorModel } from './factor-model'
import { GDP } from './panel'
import { advanceVar } from './var'

/**
 * The factor model with one copy of the VAR for each structural shock, followed by each series'
 * noise. The factors are the sum of the copies, so whoever knows the state knows the split.
 */
export interface StateSpace {
  size: number
  /** One quarter on, without shocks, in place. */
  advance(state: Float64Array): void
  /** For each independent unit shock, the entries that it moves. */
  shocks: Loading[]
  /** For each series, the entries that sum to it. */
  series: Loading[]
  cycle: Loading
  /** Demand's, supply's and noise's parts of GDP growth. */
  components(state: Float64Array): number[]
}

export type Loading = { index: number; weight: number }[]

export function stateSpace({ loadings, coefficients, impact, noise }: FactorModel): StateSpace {
  const block = coefficients[0].length
  const blocks = range(impact[0].length).map((shock) => shock * block)
  const firstNoise = blocks.length * block
  const ofFactors = (weights: number[]): Loading =>
    blocks.flatMap((start) => weights.map((weight, factor) => ({ index: start + factor, weight })))

  return {
    size: firstNoise + noise.length,
    advance(state) {
      for (const start of blocks) advanceVar(coefficients, state, start)
      for (let i = 0; i < noise.length; i++) state[firstNoise + i] *= noise[i].persistence
    },
    shocks: [
      ...blocks.map((start, j) => impact.map((row, i) => ({ index: start + i, weight: row[j] }))),
      ...noise.map(({ shockSd }, i) => [{ index: firstNoise + i, weight: shockSd }]),
    ],
    series: loadings.map((row, i) => [...ofFactors(row), { index: firstNoise + i, weight: 1 }]),
    cycle: ofFactors([1]),
    components: (state) => [...blocks.map((start) => state[start]), state[firstNoise + GDP]],
  }
}

export function measure(loading: Loading, state: Float64Array): number {
  let total = 0
  for (const { index, weight } of loading) total += weight * state[index]
  return total
}
