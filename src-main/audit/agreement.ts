import { rollups } from 'd3-array'
import { mean, sum } from 'simple-statistics'

/** Cohen's (1960) kappa for two raters. Null if both always give the same one class. */
export function cohenKappa<T>(pairs: [T, T][]): number | null {
  if (pairs.length === 0) return null
  const share = (side: 0 | 1, value: T) => mean(pairs.map((pair) => Number(pair[side] === value)))
  const chance = sum([...new Set(pairs.flat())].map((value) => share(0, value) * share(1, value)))
  const observed = mean(pairs.map(([a, b]) => Number(a === b)))
  return chance < 1 ? (observed - chance) / (1 - chance) : null
}

/**
 * Krippendorff's alpha for classes, from each unit's ratings by any number of raters. Null if no
 * unit has two ratings, or if all ratings are the same.
 */
export function krippendorffAlpha<T>(units: T[][]): number | null {
  const pairable = units.filter((ratings) => ratings.length > 1)
  const expected = pairable.length ? disagreement(pairable.flat()) : 0
  return expected > 0 ? 1 - sum(pairable.map(disagreement)) / expected : null
}

/** Ordered pairs that differ, over the number of partners that each rating has. */
function disagreement<T>(ratings: T[]): number {
  const alike = rollups(
    ratings,
    (same) => same.length ** 2,
    (rating) => rating,
  )
  return (ratings.length ** 2 - sum(alike.map(([, pairs]) => pairs))) / (ratings.length - 1)
}
