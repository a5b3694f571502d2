import { CholeskyDecomposition, Matrix } from 'ml-matrix'
import { dot, range } from '../stats/arrays'
import type { Random } from '../stats/random'
import { fitAutoregression } from '../stats/regression'

/** Standardised monthly series as the cycle times a loading, plus persistent, correlated noise. */
export interface MonthlyModel {
  loadings: number[]
  persistence: number[]
  /** The Cholesky factor of the covariance of the noise's shocks. */
  root: number[][]
}

/** Three months for each quarter, on the line from the quarter before. Their mean is the quarter's value. */
export function monthlyCycle(quarterly: number[]): number[] {
  return quarterly.flatMap((value, t) =>
    [-1, 0, 1].map((step) => value + (step * (value - (quarterly[t - 1] ?? value))) / 3),
  )
}

const MIN_MONTHS = 60
// Keeps two series that are nearly the same from making the covariance singular.
const JITTER = 1e-4

/** `rows` are months, with NaN where a series is missing. */
export function fitMonthly(rows: number[][], cycle: number[]): MonthlyModel {
  const whole = range(rows.length).filter((t) => rows[t].every(Number.isFinite))
  if (whole.length < MIN_MONTHS) {
    throw new Error(
      `Only ${whole.length} months of the training sample have every monthly series, and ${MIN_MONTHS} are needed. Check macro.monthly.`,
    )
  }
  const x = whole.map((t) => cycle[t])
  const loadings = rows[0].map(
    (_, i) =>
      dot(
        x,
        whole.map((t) => rows[t][i]),
      ) / dot(x, x),
  )
  const errors = loadings.map((loading, i) => rows.map((row, t) => row[i] - loading * cycle[t]))
  const persistence = errors.map((series) => fitAutoregression(series).persistence)
  const shocks = new Matrix(
    whole
      .filter((t) => whole.includes(t - 1))
      .map((t) => errors.map((series, i) => series[t] - persistence[i] * series[t - 1])),
  )
  const covariance = shocks
    .transpose()
    .mmul(shocks)
    .div(shocks.rows)
    .add(Matrix.eye(loadings.length, loadings.length, JITTER))
  return {
    loadings,
    persistence,
    root: new CholeskyDecomposition(covariance).lowerTriangularMatrix.to2DArray(),
  }
}

export function simulateMonthly(
  { loadings, persistence, root }: MonthlyModel,
  cycle: number[],
  random: Random,
): number[][] {
  const drawShocks = () => {
    const normals = loadings.map(() => random.normal())
    return root.map((row) => dot(row, normals))
  }
  let noise = drawShocks().map((shock, i) => shock / Math.sqrt(1 - persistence[i] ** 2))
  return cycle.map((value) => {
    noise = drawShocks().map((shock, i) => persistence[i] * noise[i] + shock)
    return loadings.map((loading, i) => loading * value + noise[i])
  })
}
