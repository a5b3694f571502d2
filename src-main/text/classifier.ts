import { sum } from 'simple-statistics'
import { argmax, dot, range, subtractScaled, type Numbers } from '../stats/arrays'
import type { Classified } from './labels'

export interface Example {
  profile: Numbers
  class: number
}

/** With fewer examples of a class there is nothing to fit or to cross-validate. */
export const MIN_EXAMPLES = 5

// A little above a profile's total variance. It is fixed, so that no audit is spent on choosing it.
const PENALTY = 30

export function scarceClass(examples: { class: number }[], classCount: number): number | undefined {
  return range(classCount).find(
    (c) => examples.filter((example) => example.class === c).length < MIN_EXAMPLES,
  )
}

/**
 * Ridge regression of each class's indicator on the profile. The highest fitted value wins. The
 * classes weigh the same, or one that people seldom chose would never be given.
 */
export function fitClassifier(
  examples: Example[],
  classCount: number,
): (profile: Numbers) => Classified {
  const sizes = range(classCount).map((c) => examples.filter((one) => one.class === c).length)
  const weights = examples.map((example) => examples.length / classCount / sizes[example.class])
  const meanOf = (values: number[]) => dot(weights, values) / sum(weights)
  const centre = range(examples[0].profile.length).map((j) =>
    meanOf(examples.map(({ profile }) => profile[j])),
  )
  const rows = examples.map(({ profile }, i) =>
    Float64Array.from(centre, (m, j) => Math.sqrt(weights[i]) * (profile[j] - m)),
  )
  const fits = range(classCount).map((c) => {
    const target = examples.map((example) => Number(example.class === c))
    const slopes = solveRidge(
      rows,
      target.map((value, i) => Math.sqrt(weights[i]) * value),
    )
    return { slopes, intercept: meanOf(target) - dot(slopes, centre) }
  })
  return (profile) => {
    const scores = fits.map(({ slopes, intercept }) => intercept + dot(slopes, profile))
    const [top, second] = scores.toSorted((a, b) => b - a)
    return { class: argmax(scores), clarity: top - second, margin: top - second }
  }
}

/** Conjugate gradients, whose cost grows only in step with the examples and with their width. */
function solveRidge(rows: Float64Array[], target: number[]): Float64Array {
  const combine = (weights: number[], start: Float64Array) => {
    rows.forEach((row, i) => subtractScaled(start, -weights[i], row))
    return start
  }
  const slopes = new Float64Array(rows[0].length)
  const residual = combine(target, slopes.slice())
  let direction = residual.slice()
  const tolerance = 1e-16 * dot(residual, residual)
  for (let size = dot(residual, residual); size > tolerance;) {
    const image = combine(
      rows.map((row) => dot(row, direction)),
      direction.map((value) => PENALTY * value),
    )
    const step = size / dot(direction, image)
    subtractScaled(slopes, -step, direction)
    subtractScaled(residual, step, image)
    const before = size
    size = dot(residual, residual)
    direction = direction.map((value, j) => residual[j] + (size / before) * value)
  }
  return slopes
}
