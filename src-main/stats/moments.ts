import { mean, standardDeviation } from 'simple-statistics'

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
