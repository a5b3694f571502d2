import normalCdf from '@stdlib/stats-base-dists-normal-cdf'
import studentCdf from '@stdlib/stats-base-dists-t-cdf'
import { mean, sum } from 'simple-statistics'
import { dot, range } from './arrays'

/** Null where a test is undefined, as it is for identical forecasts. */
export type TestResult = { statistic: number; p: number } | null

export function squaredErrors(actual: number[], forecast: number[]): number[] {
  return actual.map((value, t) => (value - forecast[t]) ** 2)
}

/** Campbell and Thompson's (2008) out-of-sample R², as a share. */
export function outOfSampleR2(
  actual: number[],
  forecast: number[],
  benchmark: number[],
): number | null {
  const yardstick = sum(squaredErrors(actual, benchmark))
  return yardstick > 0 ? 1 - sum(squaredErrors(actual, forecast)) / yardstick : null
}

/** Clark and West (2007), for a model that nests the benchmark. One-sided: positive favours it. */
export function clarkWest(actual: number[], forecast: number[], benchmark: number[]): TestResult {
  const adjusted = actual.map((y, t) => 2 * (y - benchmark[t]) * (forecast[t] - benchmark[t]))
  const statistic = alike(forecast, benchmark) ? null : neweyWestT(adjusted)
  return statistic === null ? null : { statistic, p: normalCdf(-statistic, 0, 1) }
}

/**
 * Diebold and Mariano (1995) with the small-sample correction of Harvey, Leybourne and Newbold
 * (1997) for one step ahead. Two-sided: negative favours `forecast`.
 */
export function dieboldMariano(actual: number[], forecast: number[], rival: number[]): TestResult {
  const gaps = lossGaps(actual, forecast, rival)
  const plain = alike(forecast, rival) ? null : neweyWestT(gaps)
  if (plain === null) return null
  const statistic = plain * Math.sqrt((gaps.length - 1) / gaps.length)
  return { statistic, p: 2 * studentCdf(-Math.abs(statistic), gaps.length - 1) }
}

function lossGaps(actual: number[], forecast: number[], rival: number[]): number[] {
  const rivalErrors = squaredErrors(actual, rival)
  return squaredErrors(actual, forecast).map((error, t) => error - rivalErrors[t])
}

const MIN_FOR_BAND = 4

/** The running sum of squared errors less the rival's, and half the width of its 95% Diebold-Mariano band. */
export function cumulativeLossGaps(actual: number[], forecast: number[], rival: number[]) {
  const gaps = lossGaps(actual, forecast, rival)
  return gaps.map((_, t) => {
    const soFar = gaps.slice(0, t + 1)
    return {
      value: sum(soFar),
      margin: soFar.length < MIN_FOR_BAND ? null : 1.96 * neweyWestSd(soFar),
    }
  })
}

/** Equal but for rounding, which a test would otherwise blow up into a statistic. */
export function alike(a: number[], b: number[]): boolean {
  return a.every((value, t) => Math.abs(value - b[t]) < 1e-12)
}

/** The usual number of lags, and of months in a bootstrap block. */
export function bandwidth(length: number): number {
  return Math.ceil(Math.cbrt(length))
}

/** A mean over its Newey-West standard error. */
function neweyWestT(values: number[]): number | null {
  const sd = values.length < 2 ? 0 : neweyWestSd(values)
  return sd > 0 ? sum(values) / sd : null
}

/** The standard error of the values' sum, with Bartlett weights. */
function neweyWestSd(values: number[]): number {
  const centre = mean(values)
  const gaps = values.map((value) => value - centre)
  const lags = bandwidth(values.length)
  const terms = range(lags + 1).map(
    (lag) => (lag ? 2 : 1) * (1 - lag / (lags + 1)) * dot(gaps.slice(lag), gaps),
  )
  return Math.sqrt(Math.max(0, sum(terms)))
}
