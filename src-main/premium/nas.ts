import { sum } from 'simple-statistics'
import { argmax, dot, range, softmax } from '../stats/arrays'
import { discountedErrors, equalWeights, WARM_UP, type TrackRecord } from './combinations'

export const NAS_GRID = {
  tau0: [1e-4, 5e-4, 1e-3, 5e-3, 1e-2, 5e-2, 0.1, 0.5, 1],
  gamma: [0, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3],
  delta: [0.9, 0.93, 0.95, 0.97, 0.99],
}

/** The paper's validation window, in months after the first forecast. */
export const VALIDATION = { start: 60, end: 180 }

export interface NasMonth {
  forecast: number
  weights: number[]
  temperature: number
  tau0: number
  gamma: number
  delta: number
}

/**
 * Narrative Attention Shrinkage: equations 22 to 27. `expanding` picks the parameters at each origin
 * from the errors so far. `validation` picks them once, on the paper's window, which is hindsight for
 * the months up to its end.
 */
export function narrativeShrinkage(
  record: TrackRecord,
  attention: number[],
  tuning: 'expanding' | 'validation',
  grid = NAS_GRID,
): NasMonth[] {
  const { forecasts, actual } = record
  const equal = equalWeights(forecasts[0].length)
  const candidates = grid.delta.flatMap((delta) => {
    const errors = discountedErrors(record, delta)
    const monthOf = (tau0: number, gamma: number, t: number): NasMonth => {
      const temperature = tau0 * Math.exp(-gamma * attention[t])
      const weights = t < WARM_UP ? equal : softmax(errors[t].map((total) => -total / temperature))
      return { forecast: dot(weights, forecasts[t]), weights, temperature, tau0, gamma, delta }
    }
    // The gentlest come first, and win when even the weights tie.
    return grid.tau0.toReversed().flatMap((tau0) =>
      grid.gamma.map((gamma) => {
        const months = forecasts.map((_, t) => monthOf(tau0, gamma, t))
        const lossBefore = [0]
        actual.forEach((value, t) =>
          lossBefore.push(lossBefore[t] + (value - months[t].forecast) ** 2),
        )
        return { months, lossBefore }
      }),
    )
  })

  /** The candidate with the least error from `start` to `end`, or of those the nearest to equal. */
  function choose(start: number, end: number) {
    const losses = candidates.map(({ lossBefore }) => lossBefore[end] - lossBefore[start])
    const least = Math.min(...losses)
    const at = Math.min(end, forecasts.length - 1)
    const tilt = ({ months }: (typeof candidates)[number]) =>
      sum(months[at].weights.map((w, k) => (w - equal[k]) ** 2))
    const tied = candidates.filter((_, i) => losses[i] <= least * (1 + 1e-12))
    return tied[argmax(tied.map((one) => -tilt(one)))]
  }

  if (tuning === 'expanding') return range(forecasts.length).map((t) => choose(0, t).months[t])
  return choose(Math.min(VALIDATION.start, actual.length), Math.min(VALIDATION.end, actual.length))
    .months
}
