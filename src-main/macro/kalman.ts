import { dot, range, subtractScaled } from '../stats/arrays'
import { measure, type Loading, type StateSpace } from './state-space'

/**
 * The Kalman filter's gains. They depend on which values are observed and not on what they are, so
 * one plan serves all 60,000 simulated segments.
 */
export interface FilterPlan {
  space: StateSpace
  /** For each entry of the state, the entries of the next quarter's that it moves. */
  successors: Loading[]
  quarters: {
    /** A measurement that is missing, or tells nothing new, has no update. */
    updates: { column: number; loading: Loading; gain: Float64Array; variance: number }[]
    /** Each component's covariance with the state, before the quarter is observed. */
    componentCovariance: Float64Array[]
    /** The variance of the forecast of next quarter's cycle. */
    forecastVariance: number
  }[]
}

/** What is known at the end of a quarter. */
export interface Reading {
  /** As observed, or the filter's estimate where missing. */
  series: number[]
  cycle: number
  /** Of next quarter's demand, supply and noise. */
  forecast: number[]
  /** The forecast errors, one for each of the quarter's updates. */
  surprises: number[]
}

type Covariance = Float64Array[]

/** Measurements enter one at a time (Durbin and Koopman, 2012, 6.4), so gaps need no special case. */
export function planFilter(
  space: StateSpace,
  measurements: Loading[],
  observed: boolean[][],
): FilterPlan {
  let covariance = stationaryCovariance(space)
  const varianceOf = (loading: Loading) => {
    const withState = Float64Array.from(covariance, (row) => measure(loading, row))
    return { withState, variance: measure(loading, withState) }
  }

  const quarters = observed.map((present) => {
    const componentCovariance = transpose(covariance.map((row) => space.components(row)))
    const updates = measurements.flatMap((loading, column) => {
      const { withState, variance } = varianceOf(loading)
      if (!present[column] || variance < 1e-10) return []
      const gain = withState.map((value) => value / variance)
      covariance = covariance.map((row, r) => row.map((value, c) => value - gain[r] * withState[c]))
      return [{ column, loading, gain, variance }]
    })
    covariance = predict(space, covariance)
    return { updates, componentCovariance, forecastVariance: varianceOf(space.cycle).variance }
  })

  const successors = range(space.size).map((entry) => {
    const state = new Float64Array(space.size).fill(1, entry, entry + 1)
    space.advance(state)
    return [...state]
      .map((weight, index) => ({ index, weight }))
      .filter(({ weight }) => weight !== 0)
  })
  return { space, successors, quarters }
}

export function runFilter({ space, quarters }: FilterPlan, rows: number[][]): Reading[] {
  const state = new Float64Array(space.size)
  return rows.map((row, t) => {
    const surprises = quarters[t].updates.map(({ column, loading, gain }) => {
      const surprise = row[column] - measure(loading, state)
      subtractScaled(state, -surprise, gain)
      return surprise
    })
    const series = space.series.map((loading) => measure(loading, state))
    const cycle = measure(space.cycle, state)
    space.advance(state)
    return { series, cycle, forecast: space.components(state), surprises }
  })
}

/** Each quarter's demand, supply and noise given all of the readings, earlier and later. */
export function runSmoother(
  { space, successors, quarters }: FilterPlan,
  readings: Reading[],
): number[][] {
  const smoothed = new Array<number[]>(readings.length)
  // The later surprises, weighted: r in Durbin and Koopman.
  let news = new Float64Array(space.size)
  for (let t = readings.length - 1; t >= 0; t--) {
    const { updates, componentCovariance } = quarters[t]
    for (let i = updates.length - 1; i >= 0; i--) {
      const { loading, gain, variance } = updates[i]
      const size = readings[t].surprises[i] / variance - dot(gain, news)
      for (const { index, weight } of loading) news[index] += weight * size
    }
    const later = news
    smoothed[t] = componentCovariance.map(
      (row, c) => (readings[t - 1]?.forecast[c] ?? 0) + dot(row, later),
    )
    news = later.map((_, entry) => measure(successors[entry], later))
  }
  return smoothed
}

function transpose(rows: ArrayLike<number>[]): Float64Array[] {
  return range(rows[0].length).map((column) => Float64Array.from(rows, (row) => row[column]))
}

/** T P T' + Q. */
function predict(space: StateSpace, covariance: Covariance): Covariance {
  const advanced = (rows: Covariance) => {
    const copies = rows.map((row) => row.slice())
    copies.forEach((row) => space.advance(row))
    return copies
  }
  const next = advanced(transpose(advanced(covariance)))
  for (const shock of space.shocks) {
    for (const a of shock) for (const b of shock) next[a.index][b.index] += a.weight * b.weight
  }
  return next
}

const MAX_SETTLING_QUARTERS = 2000

function stationaryCovariance(space: StateSpace): Covariance {
  const trace = (rows: Covariance) => rows.reduce((total, row, i) => total + row[i], 0)
  let covariance: Covariance = range(space.size).map(() => new Float64Array(space.size))
  for (let quarter = 0; quarter < MAX_SETTLING_QUARTERS; quarter++) {
    const before = trace(covariance)
    covariance = predict(space, covariance)
    if (trace(covariance) - before < 1e-12 * before) break
  }
  return covariance
}
