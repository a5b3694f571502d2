import { range, subtractScaled } from '../stats/arrays'
import { descend, expandingWindows, zeroSolution, type Penalty, type Window } from './elastic-net'
import { timeSeriesFolds, type Sample } from './sample'

export const LASSO = [1]
export const ELASTIC_NET = [0.1, 0.5, 0.7, 0.9]

const PENALTIES = 100
const SMALLEST_SHARE = 1e-3
const PATH_TOLERANCE = 2e-4

/** A fold's training window, and its later rows standardised by it. */
export interface PreparedFold {
  window: Window
  start: number
  columns: Float64Array[]
  targets: Float64Array
}

export interface PreparedFolds {
  folds: PreparedFold[]
  whole: Window
}

export function prepareFolds(sample: Sample, count: number): PreparedFolds {
  const windowOf = expandingWindows(sample)
  const folds = timeSeriesFolds(count).map(({ start, end }) => {
    const window = windowOf(start)
    const columns = Array.from(window.means, (mean, j) => {
      const column = new Float64Array(end - start)
      for (let t = start; t < end; t++)
        column[t - start] = (sample.x[t][j] - mean) * window.scales[j]
      return column
    })
    return { window, start, columns, targets: Float64Array.from(sample.y.slice(start, end)) }
  })
  return { folds, whole: windowOf(count) }
}

/**
 * Follows a fold's solution down a falling sequence of penalties, and gives its forecast errors at
 * each. The path is piecewise linear, so extending its last step leaves a sweep or two to do.
 */
export function pathFollower(
  { window, columns, targets }: PreparedFold,
  rho: number,
): (lambda: number) => Float64Array {
  const solution = zeroSolution(window)
  const before = zeroSolution(window)
  const lambdas: number[] = []
  const errors = new Float64Array(targets.length)
  return (lambda) => {
    const [older, last] = lambdas.slice(-2)
    const reach = lambdas.length < 2 ? 0 : (lambda - last) / (last - older)
    lambdas.push(lambda)
    extend(solution.beta, before.beta, reach)
    extend(solution.gradient, before.gradient, reach)
    descend(window, { lambda, rho }, solution, PATH_TOLERANCE)

    for (let t = 0; t < errors.length; t++) errors[t] = targets[t] - window.targetMean
    for (let j = 0; j < columns.length; j++) {
      if (solution.beta[j] !== 0) subtractScaled(errors, solution.beta[j], columns[j])
    }
    return errors
  }
}

function extend(now: Float64Array, before: Float64Array, reach: number): void {
  for (let j = 0; j < now.length; j++) {
    const value = now[j]
    now[j] += reach * (value - before[j])
    before[j] = value
  }
}

// Penalties far below the best only overfit, and are much the slowest to solve.
const GIVE_UP = { penaltiesPastBest: 20, errorOverBest: 1.05 }

/**
 * The penalty with the least cross-validated error, from 100 for each mix. Ties go to the sparser.
 * A path is left once its error has clearly turned up, unless `exhaustive`.
 */
export function tunePenalty(
  { folds, whole }: PreparedFolds,
  mixes: number[],
  { exhaustive = false } = {},
): Penalty {
  const steepest = whole.covariances.reduce(
    (most, value) => Math.max(most, Math.abs(value)),
    Number.MIN_VALUE,
  )
  const bests = mixes.map((rho) => {
    const followers = folds.map((fold) => pathFollower(fold, rho))
    let best = { error: Infinity, index: 0, lambda: 0, rho }
    for (const index of range(PENALTIES)) {
      const lambda = (steepest / rho) * SMALLEST_SHARE ** (index / (PENALTIES - 1))
      let error = 0
      for (const follow of followers) for (const value of follow(lambda)) error += value * value
      if (error < best.error) best = { error, index, lambda, rho }
      const turned =
        index - best.index >= GIVE_UP.penaltiesPastBest &&
        error > GIVE_UP.errorOverBest * best.error
      if (turned && !exhaustive) break
    }
    return best
  })
  const { lambda, rho } = bests.reduce((best, other) => (other.error <= best.error ? other : best))
  return { lambda, rho }
}
