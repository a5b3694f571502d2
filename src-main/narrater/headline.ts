import { mean, median, quantile, sum, variance } from 'simple-statistics'
import { dot, range } from '../stats/arrays'

// Seven of a nowcast's eight quarters are already known, so only the last is forecast.

/** Consecutive quarters. NaN is unknown. */
export interface History {
  /** One-quarter growth, in per cent. */
  growth: number[]
  signal: number[]
}

export interface Regressor {
  /** The share of the signal's variance that is added to it, which shrinks the slope. */
  shrinkage: number
  /** Huber's weights, so that a few wild quarters do not set the line. */
  isRobust: boolean
}

export const HEADLINE: Regressor = { shrinkage: 0.25, isRobust: true }
export const LEAST_SQUARES: Regressor = { shrinkage: 0, isRobust: false }

const SPAN = 8
const MIN_QUARTERS = 12
const MOOD_MEMORY = 40

/** The headline's signal is mood less this: its mean over the ten years before each quarter. */
export function usualMoods(moods: number[]): number[] {
  return moods.map((_, t) => {
    const earlier = moods.slice(Math.max(0, t - MOOD_MEMORY), t).filter(Number.isFinite)
    return earlier.length ? mean(earlier) : moods[t]
  })
}

export interface Extension {
  /** Eight-quarter growth to quarter t, given its signal. Without one, mean growth stands in. */
  at(signal: number): number
  /** How many of the eight quarters are forecast. */
  unknown: number
}

/** What can be said of quarter t from the growth of those before it. */
export function extend({ growth, signal }: History, t: number, regressor: Regressor): Extension {
  const known = range(t).filter((s) => Number.isFinite(growth[s]))
  const usual = known.length ? mean(known.map((s) => growth[s])) : NaN
  const paired = known.filter((s) => Number.isFinite(signal[s]))
  const line =
    paired.length >= MIN_QUARTERS &&
    fitLine(
      paired.map((s) => signal[s]),
      paired.map((s) => growth[s]),
      regressor,
    )
  const forecast = (value: number) => (line && Number.isFinite(value) ? line(value) : usual)
  const earlier = range(SPAN - 1, t - SPAN + 1)
  const missing = earlier.filter((s) => !Number.isFinite(growth[s]))
  const base = sum(earlier.map((s) => (missing.includes(s) ? forecast(signal[s]) : growth[s])))
  return { at: (value) => base + forecast(value), unknown: missing.length + 1 }
}

/** Half the width of a 90% interval, from the errors of earlier one-quarter forecasts. */
export function marginOf(errors: number[], unknown: number): number | null {
  return errors.length < MIN_QUARTERS
    ? null
    : quantile(errors.map(Math.abs), 0.9) * Math.sqrt(unknown)
}

// Huber's usual constant, times the normal distribution's ratio of sd to median absolute error.
const HUBER_LIMIT = 1.345 * 1.4826
const REWEIGHTINGS = 10

function fitLine(
  x: number[],
  y: number[],
  { shrinkage, isRobust }: Regressor,
): (x: number) => number {
  const penalty = shrinkage * x.length * variance(x)
  const fit = (weights: number[]) => {
    const [meanX, meanY] = [x, y].map((values) => dot(weights, values) / sum(weights))
    const gaps = x.map((value) => value - meanX)
    const leverage = gaps.map((gap, i) => weights[i] * gap)
    const spread = dot(leverage, gaps) + penalty
    const slope = spread > 1e-18 ? dot(leverage, y) / spread : 0
    return (value: number) => meanY + slope * (value - meanX)
  }
  let line = fit(x.map(() => 1))
  for (let round = 0; isRobust && round < REWEIGHTINGS; round++) {
    const errors = y.map((value, i) => Math.abs(value - line(x[i])))
    const limit = HUBER_LIMIT * median(errors)
    line = fit(errors.map((error) => (error > limit && limit > 0 ? limit / error : 1)))
  }
  return line
}
