import { Matrix, QrDecomposition, SingularValueDecomposition } from 'ml-matrix'
import { dot } from './arrays'

export interface Regression {
  coefficients: number[]
  residuals: number[]
}

const ROUNDING = 1e-12

/** Ordinary least squares, by singular values so that repeated columns do no harm. */
export function regress(rows: number[][], target: number[]): Regression {
  const svd = new SingularValueDecomposition(rows, { autoTranspose: true })
  const inverses = svd.diagonal.map((value) => (value > ROUNDING * svd.norm2 ? 1 / value : 0))
  const coefficients = svd.rightSingularVectors
    .mmul(Matrix.diag(inverses))
    .mmul(svd.leftSingularVectors.transpose())
    .mmul(Matrix.columnVector(target))
    .to1DArray()
  return { coefficients, residuals: target.map((y, t) => y - dot(rows[t], coefficients)) }
}

/**
 * No more rows than columns, with the same cross-products as `rows`. Any least squares among the
 * columns has the same solution on them, so an expanding window need not grow.
 */
export function compressRows(rows: number[][]): number[][] {
  return rows.length > rows[0].length
    ? new QrDecomposition(rows).upperTriangularMatrix.to2DArray()
    : rows
}

export interface Autoregression {
  persistence: number
  shockSd: number
}

const MAX_PERSISTENCE = 0.98

/**
 * A stationary AR(1) without constant, from the neighbouring pairs in which neither value is
 * missing. With `persistent` false it is white noise of the same variance.
 */
export function fitAutoregression(values: number[], persistent = true): Autoregression {
  const pairs = values
    .slice(1)
    .map((now, t) => ({ before: values[t], now }))
    .filter(({ before, now }) => Number.isFinite(before + now))
  const before = pairs.map((pair) => pair.before)
  const now = pairs.map((pair) => pair.now)
  const slope = persistent ? dot(before, now) / dot(before, before) || 0 : 0
  const persistence = Math.max(-MAX_PERSISTENCE, Math.min(MAX_PERSISTENCE, slope))
  const shocks = now.map((value, t) => value - persistence * before[t])
  return { persistence, shockSd: Math.sqrt(dot(shocks, shocks) / Math.max(1, shocks.length)) }
}

export function stationarySd({ persistence, shockSd }: Autoregression): number {
  return shockSd / Math.sqrt(1 - persistence ** 2)
}
