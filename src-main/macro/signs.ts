import { CholeskyDecomposition, Matrix, QrDecomposition } from 'ml-matrix'
import { median, sum } from 'simple-statistics'
import { argmax, range } from '../stats/arrays'
import { momentsOf, zScore } from '../stats/moments'
import type { Random } from '../stats/random'
import { propagate } from './var'

/** Equation 18. Rows: the cycle and inflation. Columns: demand and supply. */
export const DEMAND_AND_SUPPLY = [
  [1, 1],
  [1, -1],
]

/** [factors, shocks]: each factor's response on impact to a unit shock. */
export type Impact = number[][]

const WANTED = 1000
const BUDGET = 20_000
const HORIZON = 20

/** Impact matrices that reproduce `covariance` and have the signs, uniform over rotations. */
export function admissibleSet(covariance: number[][], signs: number[][], random: Random): Impact[] {
  const root = new CholeskyDecomposition(new Matrix(covariance)).lowerTriangularMatrix
  const admissible: Impact[] = []
  for (let draw = 0; draw < BUDGET && admissible.length < WANTED; draw++) {
    const gaussian = new Matrix(signs.map((row) => row.map(() => random.normal())))
    const drawn = root.mmul(new QrDecomposition(gaussian).orthogonalMatrix).to2DArray()
    // A shock and its negative are the same shock, so the first row's signs cost no draws.
    const impact = drawn.map((row) => row.map((x, j) => x * Math.sign(drawn[0][j]) * signs[0][j]))
    if (impact.every((row, i) => row.every((x, j) => x * signs[i][j] > 0))) admissible.push(impact)
  }
  if (admissible.length === 0) {
    throw new Error(
      `None of ${BUDGET} rotations met the sign restrictions: the shocks to the cycle and to ` +
        'inflation are too closely correlated for them. Try other series or fewer lags (macro.lags).',
    )
  }
  return admissible
}

/** The one rotation whose impulse responses are nearest the pointwise median (Fry and Pagan, 2011). */
export function medianDraw(admissible: Impact[], coefficients: number[][]): Impact {
  const responses = admissible.map((impact) =>
    impact[0].flatMap((_, shock) => {
      const impulse = range(HORIZON).map((t) => impact.map((row) => (t === 0 ? row[shock] : 0)))
      return propagate(coefficients, impulse).flat()
    }),
  )
  const centres = responses[0].map((_, point) => {
    const values = responses.map((response) => response[point])
    return { mean: median(values), sd: momentsOf(values).sd }
  })
  const distances = responses.map((response) =>
    sum(response.map((x, i) => zScore(x, centres[i]) ** 2)),
  )
  return admissible[argmax(distances.map((distance) => -distance))]
}
