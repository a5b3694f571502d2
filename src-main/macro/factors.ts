import { determinant, inverse, Matrix, SingularValueDecomposition } from 'ml-matrix'

export interface Factors {
  /** [series, factors]. The pivots' rows are the identity. */
  loadings: number[][]
  /** [quarters, factors]: the cycle, underlying inflation, and any others. */
  factors: number[][]
}

const MAX_ROUNDS = 500
const TOLERANCE = 1e-8

/**
 * Principal components of a standardised panel, one for each of the `pivots`, rotated so that each of
 * those series loads on its own factor alone (unit identification). Gaps are filled by the EM algorithm.
 */
export function estimateFactors(rows: number[][], pivots: number[]): Factors {
  const filled = new Matrix(rows.map((row) => row.map((value) => value || 0)))
  const gaps = rows.flatMap((row, t) => row.flatMap((x, i) => (Number.isNaN(x) ? [[t, i]] : [])))

  let directions = leadingDirections(filled, pivots.length)
  for (let round = 0; gaps.length > 0 && round < MAX_ROUNDS; round++) {
    const fitted = filled.mmul(directions).mmul(directions.transpose())
    let change = 0
    for (const [t, i] of gaps) {
      change = Math.max(change, Math.abs(fitted.get(t, i) - filled.get(t, i)))
      filled.set(t, i, fitted.get(t, i))
    }
    directions = leadingDirections(filled, pivots.length)
    if (change < TOLERANCE) break
  }

  const unit = directions.subMatrixRow(pivots)
  if (Math.abs(determinant(unit)) < 1e-4) {
    throw new Error(
      `GDP, prices and the series with signs do not pick out ${pivots.length} different factors. ` +
        'Check macro.gdp, macro.prices and macro.shocks, and that the other series move with them.',
    )
  }
  return {
    loadings: directions.mmul(inverse(unit)).to2DArray(),
    factors: filled.mmul(directions).mmul(unit.transpose()).to2DArray(),
  }
}

function leadingDirections(data: Matrix, count: number): Matrix {
  const { rightSingularVectors } = new SingularValueDecomposition(data.transpose().mmul(data))
  return rightSingularVectors.subMatrix(0, data.columns - 1, 0, count - 1)
}
