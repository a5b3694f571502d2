import { mean, median, quantile, sum } from 'simple-statistics'
import { dot, range } from '../stats/arrays'
import { correlation, momentsOf, zScore } from '../stats/moments'
import { regress } from '../stats/regression'

// Seven of a nowcast's eight quarters are already known, so only the last is forecast.

/** Consecutive quarters. NaN is unknown. */
export interface History {
  /** One-quarter growth, in per cent. */
  growth: number[]
  signal: number[]
  /** For each quarter, how its monthly series moved. The first months' only, and as many in each. */
  activity?: number[][]
}

export interface Regressor {
  /** The share of each predictor's variance that is added to it, which shrinks its slope. */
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
  /** Eight-quarter growth to quarter t, given its signal. With nothing to go on, mean growth stands in. */
  at(signal: number): number
  /** How many of the eight quarters are forecast. */
  unknown: number
}

/** What can be said of quarter t from the growth of those before it. */
export function extend(
  { growth, signal, activity = [] }: History,
  t: number,
  regressor: Regressor,
): Extension {
  const known = range(t).filter((s) => Number.isFinite(growth[s]))
  const usual = known.length ? mean(known.map((s) => growth[s])) : NaN
  const index = activityIndex(activity, growth, known)

  /** By a regression on whichever of the two predictors the quarter has. */
  function forecast(s: number, value: number): number {
    const own = [value, index[s]]
    const isRich = (j: number) =>
      known.filter((r) => Number.isFinite([signal, index][j][r])).length >= MIN_QUARTERS
    const used = range(own.length).filter((j) => Number.isFinite(own[j]) && isRich(j))
    const rowAt = (r: number) => used.map((j) => [signal, index][j][r])
    const sample = known.filter((r) => rowAt(r).every(Number.isFinite))
    if (used.length === 0 || sample.length < MIN_QUARTERS) return usual
    const key = used.join()
    fits[key] ??= fitPlane(
      sample.map(rowAt),
      sample.map((r) => growth[r]),
      regressor,
    )
    return fits[key](used.map((j) => own[j]))
  }
  const fits: Record<string, (row: number[]) => number> = {}

  const earlier = range(SPAN - 1, t - SPAN + 1)
  const missing = earlier.filter((s) => !Number.isFinite(growth[s]))
  const base = sum(earlier.map((s) => (missing.includes(s) ? forecast(s, signal[s]) : growth[s])))
  return { at: (value) => base + forecast(t, value), unknown: missing.length + 1 }
}

/** One number a quarter: the standardised series, weighted by their correlations with growth so far. */
function activityIndex(activity: number[][], growth: number[], known: number[]): number[] {
  const series = (activity[0] ?? []).flatMap((_, i) => {
    const sample = known.filter((s) => Number.isFinite(activity[s][i]))
    const values = sample.map((s) => activity[s][i])
    return sample.length < MIN_QUARTERS
      ? []
      : {
          i,
          moments: momentsOf(values),
          weight:
            correlation(
              values,
              sample.map((s) => growth[s]),
            ) ?? 0,
        }
  })
  return activity.map((row) => {
    const present = series.filter(({ i }) => Number.isFinite(row[i]))
    return (
      sum(present.map(({ i, moments, weight }) => weight * zScore(row[i], moments))) /
      sum(present.map(({ weight }) => Math.abs(weight)))
    )
  })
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

function fitPlane(
  rows: number[][],
  y: number[],
  { shrinkage, isRobust }: Regressor,
): (row: number[]) => number {
  const moments = rows[0].map((_, j) => momentsOf(rows.map((row) => row[j])))
  const designOf = (row: number[]) => [1, ...row.map((value, j) => zScore(value, moments[j]))]
  const design = rows.map(designOf)
  const columns = range(design[0].length)
  const fit = (weights: number[]) => {
    const moment = (i: number, of: (t: number) => number) =>
      weights.reduce((total, weight, t) => total + weight * design[t][i] * of(t), 0)
    const penalty = (i: number) => (i ? rows.length * shrinkage : 0)
    const normal = columns.map((i) =>
      columns.map((j) => moment(i, (t) => design[t][j]) + (i === j ? penalty(i) : 0)),
    )
    return regress(
      normal,
      columns.map((i) => moment(i, (t) => y[t])),
    ).coefficients
  }
  let coefficients = fit(y.map(() => 1))
  for (let round = 0; isRobust && round < REWEIGHTINGS; round++) {
    const errors = y.map((value, t) => Math.abs(value - dot(design[t], coefficients)))
    const limit = HUBER_LIMIT * median(errors)
    coefficients = fit(errors.map((error) => (error > limit && limit > 0 ? limit / error : 1)))
  }
  return (row) => dot(designOf(row), coefficients)
}
