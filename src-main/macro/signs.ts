import { CholeskyDecomposition, Matrix, QrDecomposition } from 'ml-matrix'
import { median, sum } from 'simple-statistics'
import { argmax, dot, range } from '../stats/arrays'
import { momentsOf, zScore } from '../stats/moments'
import type { Random } from '../stats/random'
import { propagate } from './var'

/** [shocks, series]: 1 or -1 for the way a series must move on impact, and 0 where it is free. */
export type SignTable = number[][]

/** Why a table cannot tell its shocks apart, if it cannot. A shock and its negative are the same shock. */
export function ambiguityIn(signs: SignTable, names: string[]): string | undefined {
  const free = signs.findIndex((row) => !row.some(Boolean))
  if (free >= 0) return `The signs identify nothing: ${names[free]} has none.`
  for (const [a, b] of pairsOf(signs.length)) {
    const products = signs[a].map((sign, i) => sign * signs[b][i])
    if (!products.includes(1) || !products.includes(-1)) {
      return `The signs cannot tell ${names[a]} from ${names[b]}. They need one series that both move the same way, and one that they move opposite ways.`
    }
  }
}

const pairsOf = (count: number) => range(count).flatMap((b) => range(b).map((a) => [a, b]))

/** [factors, shocks]: each factor's response on impact to a unit shock. */
export type Impact = number[][]

const WANTED = 1000
const BUDGET = 200_000
const HORIZON = 20

/** Impact matrices that reproduce `covariance` and have the signs, uniform over rotations. */
export function admissibleSet(
  covariance: number[][],
  signs: SignTable,
  loadings: number[][],
  random: Random,
): Impact[] {
  const root = new CholeskyDecomposition(new Matrix(covariance)).lowerTriangularMatrix
  const admissible: Impact[] = []
  for (let draw = 0; draw < BUDGET && admissible.length < WANTED; draw++) {
    const gaussian = new Matrix(signs.map(() => signs.map(() => random.normal())))
    const drawn = root.mmul(new QrDecomposition(gaussian).orthogonalMatrix)
    // A shock that has all of its signs wrong is turned round, which costs no draw.
    const turns = signs.map((row, j) => {
      const column = drawn.getColumn(j)
      const verdicts = row.flatMap((sign, i) =>
        sign ? sign * Math.sign(dot(loadings[i], column)) : [],
      )
      return verdicts.every((verdict) => verdict === verdicts[0]) ? verdicts[0] : 0
    })
    if (turns.every(Boolean)) admissible.push(drawn.mulRowVector(turns).to2DArray())
  }
  if (admissible.length === 0) {
    throw new Error(
      `None of ${BUDGET} rotations met the sign restrictions: the series move together too ` +
        'closely for them. Drop a sign (macro.shocks), or try other series or fewer lags (macro.lags).',
    )
  }
  return admissible
}

/** [quarters, factors]: the path after one unit shock. */
export function factorResponse(
  coefficients: number[][],
  impact: Impact,
  shock: number,
): number[][] {
  return propagate(
    coefficients,
    range(HORIZON).map((t) => impact.map((row) => (t === 0 ? row[shock] : 0))),
  )
}

/** The one rotation whose impulse responses are nearest the pointwise median (Fry and Pagan, 2011). */
export function medianDraw(admissible: Impact[], coefficients: number[][]): Impact {
  const responses = admissible.map((impact) =>
    impact[0].flatMap((_, shock) => factorResponse(coefficients, impact, shock).flat()),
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
