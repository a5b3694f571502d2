import { subtractScaled } from '../stats/arrays'
import { addRow, covarianceOf, emptyComoments, type Comoments } from '../stats/comoments'
import type { Sample } from './sample'

/** A window with standardised predictors, reduced to what least squares needs of it. */
export interface Window {
  means: Float64Array
  /** One over each sd. Zero for a constant column, which leaves it out. */
  scales: Float64Array
  correlations: Float64Array[]
  /** Of each standardised predictor with the raw target. */
  covariances: Float64Array
  targetMean: number
  targetSd: number
}

/** Gives the window of the first `count` pairs. Ask in rising order: it adds only the new rows. */
export function expandingWindows({ x, y }: Sample): (count: number) => Window {
  const columns = x[0].length
  const moments = emptyComoments(columns + 1)
  const row = new Float64Array(columns + 1)
  return (count) => {
    while (moments.count < count) {
      row.set(x[moments.count])
      row[columns] = y[moments.count]
      addRow(moments, row)
    }
    return standardiseWindow(moments, columns)
  }
}

function standardiseWindow(moments: Comoments, columns: number): Window {
  const means = moments.means.slice(0, columns)
  const scales = means.map((mean, j) => {
    const sd = Math.sqrt(covarianceOf(moments, j, j))
    return sd > 1e-12 * Math.abs(mean) ? 1 / sd : 0
  })
  const correlations = Array.from(scales, () => new Float64Array(columns))
  for (let i = 0; i < columns; i++) {
    for (let j = i; j < columns; j++) {
      correlations[i][j] = correlations[j][i] = covarianceOf(moments, i, j) * scales[i] * scales[j]
    }
  }
  return {
    means,
    scales,
    correlations,
    covariances: scales.map((scale, j) => scale * covarianceOf(moments, j, columns)),
    targetMean: moments.means[columns],
    targetSd: Math.sqrt(covarianceOf(moments, columns, columns)),
  }
}

/** In the scale of equation 7. A `rho` of 1 is the Lasso. */
export interface Penalty {
  lambda: number
  rho: number
}

/** Coefficients, and each predictor's covariance with their residual. */
export interface Solution {
  beta: Float64Array
  gradient: Float64Array
}

export function zeroSolution({ covariances }: Window): Solution {
  return { beta: new Float64Array(covariances.length), gradient: covariances.slice() }
}

const MAX_SWEEPS = 20_000
// A duplicate of a chosen column would otherwise get a coefficient of rounding error.
const ROUNDING = 1e-13

/**
 * Coordinate descent from `solution`, in place, until no coefficient moves by `tolerance` target
 * sds. It works on the correlations, so a sweep costs nothing for a coefficient that stays at zero.
 */
export function descend(
  window: Window,
  { lambda, rho }: Penalty,
  solution: Solution,
  tolerance: number,
): void {
  const { correlations, targetSd } = window
  const { beta, gradient } = solution
  const size = beta.length
  const threshold = lambda * rho
  const shrink = 1 / (1 + lambda * (1 - rho))
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    let largest = 0
    for (let j = 0; j < size; j++) {
      const pull = gradient[j] + beta[j]
      const excess = Math.abs(pull) - threshold
      const next = excess > ROUNDING * targetSd ? Math.sign(pull) * excess * shrink : 0
      const change = next - beta[j]
      if (change === 0) continue
      beta[j] = next
      subtractScaled(gradient, change, correlations[j])
      largest = Math.max(largest, Math.abs(change))
    }
    if (largest <= tolerance * targetSd) return
  }
}

export function fitElasticNet(window: Window, penalty: Penalty): Float64Array {
  const solution = zeroSolution(window)
  descend(window, penalty, solution, 1e-10)
  return solution.beta
}

/** What each predictor adds to the window's mean target in the forecast from `row`. */
export function linearContributions(
  { means, scales }: Window,
  beta: Float64Array,
  row: Float64Array,
): Float64Array {
  return beta.map((coefficient, j) => coefficient * (row[j] - means[j]) * scales[j])
}
