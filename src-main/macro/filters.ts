import { CholeskyDecomposition, Matrix } from 'ml-matrix'
import { mean } from 'simple-statistics'
import { dot, range } from '../stats/arrays'

// Two-sided filters of an unbroken series. Both use hindsight.

/** The Hodrick-Prescott cycle. */
export function hodrickPrescott(series: number[], smoothness: number): number[] {
  const system = Matrix.eye(series.length)
  const curvature = [1, -2, 1]
  for (const t of range(series.length - 2)) {
    curvature.forEach((a, i) =>
      curvature.forEach((b, j) =>
        system.set(t + i, t + j, system.get(t + i, t + j) + smoothness * a * b),
      ),
    )
  }
  const trend = new CholeskyDecomposition(system).solve(Matrix.columnVector(series))
  return series.map((value, t) => value - trend.get(t, 0))
}

const REACH = 12

/** Baxter and King's band pass, for cycles of `shortest` to `longest` periods. The ends are lost. */
export function baxterKing(series: number[], shortest: number, longest: number): (number | null)[] {
  const [low, high] = [(2 * Math.PI) / longest, (2 * Math.PI) / shortest]
  const ideal = range(2 * REACH + 1, -REACH).map(
    (lag) => (lag ? (Math.sin(high * lag) - Math.sin(low * lag)) / lag : high - low) / Math.PI,
  )
  const weights = ideal.map((weight) => weight - mean(ideal))
  return series.map((_, t) =>
    t < REACH || t + REACH >= series.length ? null : dot(weights, series.slice(t - REACH)),
  )
}
