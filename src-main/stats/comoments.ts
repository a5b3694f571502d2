import type { Numbers } from './arrays'

/** Means and centred cross-products of columns, which grow by a row at a time (Welford's method). */
export interface Comoments {
  count: number
  means: Float64Array
  /** Row-major. Only the upper triangle is kept. */
  sums: Float64Array
}

export function emptyComoments(columns: number): Comoments {
  return { count: 0, means: new Float64Array(columns), sums: new Float64Array(columns * columns) }
}

export function addRow(moments: Comoments, row: Numbers): void {
  const { means, sums } = moments
  const size = means.length
  const count = ++moments.count
  const gaps = means.map((mean, i) => row[i] - mean)
  for (let i = 0; i < size; i++) {
    means[i] += gaps[i] / count
    const weight = (gaps[i] * (count - 1)) / count
    if (weight !== 0) for (let j = i; j < size; j++) sums[i * size + j] += weight * gaps[j]
  }
}

/** The population covariance of two columns. */
export function covarianceOf({ count, means, sums }: Comoments, i: number, j: number): number {
  return sums[Math.min(i, j) * means.length + Math.max(i, j)] / count
}
