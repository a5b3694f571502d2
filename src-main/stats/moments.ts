import { rank } from 'd3-array'
import { mean, standardDeviation } from 'simple-statistics'
import { dot } from './arrays'

export interface Moments {
  mean: number
  sd: number
}

/** Population moments of the values that are not missing (NaN). */
export function momentsOf(values: readonly number[]): Moments {
  const known = values.filter(Number.isFinite)
  return known.length ? { mean: mean(known), sd: standardDeviation(known) } : { mean: 0, sd: 0 }
}

/** Something that never varies scores zero. */
export function zScore(value: number, { mean, sd }: Moments): number {
  return (value - mean) / (sd > 1e-12 ? sd : Infinity)
}

export function standardised(values: readonly number[]): number[] {
  const moments = momentsOf(values)
  return values.map((value) => zScore(value, moments))
}

/** Pearson's correlation. Null if either side never varies. */
export function correlation(a: number[], b: number[]): number | null {
  const [x, y] = [standardised(a), standardised(b)]
  return x.some(Boolean) && y.some(Boolean) ? dot(x, y) / x.length : null
}

/** Spearman's correlation. Ties share the mean of their ranks. */
export function rankCorrelation(a: number[], b: number[]): number | null {
  const ranks = (values: number[]) => {
    const fromTop = rank(values.map((value) => -value))
    return Array.from(rank(values), (fromBottom, i) => fromBottom - fromTop[i])
  }
  return correlation(ranks(a), ranks(b))
}
