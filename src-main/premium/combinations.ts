import { mean, median, sum } from 'simple-statistics'
import { argmax, dot, range, softmax } from '../stats/arrays'
import { compressRows, regress } from '../stats/regression'

/** Estimated weights are equal for this many first forecasts. */
export const WARM_UP = 24

export const COMBINATIONS = ['mean', 'median', 'dmsfe1', 'dmsfe09', 'bic', 'ols', 'cols'] as const
export type Combination = (typeof COMBINATIONS)[number]

/** `forecasts[t][k]` is model k's forecast of `actual[t]`. The last month may have no actual yet. */
export interface TrackRecord {
  forecasts: number[][]
  actual: number[]
}

export const equalWeights = (count: number) => range(count).map(() => 1 / count)

/** For each month, each model's squared errors before it, discounted: equations 13 and 23. */
export function discountedErrors({ forecasts, actual }: TrackRecord, discount: number): number[][] {
  const totals = [forecasts[0].map(() => 0)]
  for (const t of range(forecasts.length - 1)) {
    totals.push(totals[t].map((total, k) => discount * total + (actual[t] - forecasts[t][k]) ** 2))
  }
  return totals
}

// A model that has made no error takes nearly all of the weight, and not an infinite one.
const logError = (total: number) => Math.log(Math.max(total, 1e-300))

/** Equations 10 to 16. `parameters[t][k]` is model k's size, for the BIC. */
export function combine(
  record: TrackRecord,
  parameters: number[][],
): Record<Combination, number>[] {
  const [plain, discounted] = [1, 0.9].map((discount) => discountedErrors(record, discount))
  // The months so far: a constant, the forecasts and the actual.
  let history: number[][] = []
  return record.forecasts.map((now, t) => {
    if (t > 0)
      history = compressRows([...history, [1, ...record.forecasts[t - 1], record.actual[t - 1]]])
    const estimated = (forecast: () => number) => (t < WARM_UP ? mean(now) : forecast())
    const inverse = (errors: number[]) => dot(softmax(errors.map((total) => -logError(total))), now)
    const bic = (total: number, k: number) =>
      t * logError(total / t) + parameters[t][k] * Math.log(t)
    const columnsFrom = (first: number) => history.map((row) => row.slice(first, -1))
    const actual = history.map((row) => row.at(-1)!)
    return {
      mean: mean(now),
      median: median(now),
      dmsfe1: estimated(() => inverse(plain[t])),
      dmsfe09: estimated(() => inverse(discounted[t])),
      bic: estimated(() => dot(softmax(plain[t].map((total, k) => -bic(total, k) / 2)), now)),
      ols: estimated(() => dot(regress(columnsFrom(0), actual).coefficients, [1, ...now])),
      cols: estimated(() => dot(simplexWeights(columnsFrom(1), actual), now)),
    }
  })
}

/**
 * Least squares with weights that are not negative and sum to one, solved exactly: the solution is
 * the unconstrained one on some subset of the models, and there are few subsets.
 */
export function simplexWeights(forecasts: number[][], actual: number[]): number[] {
  const models = range(forecasts[0].length)
  const subsets = range(2 ** models.length - 1, 1).map((bits) =>
    models.filter((k) => (bits >> k) & 1),
  )
  const feasible = subsets
    .map(([base, ...others]) => {
      const gaps = forecasts.map((row) => others.map((k) => row[k] - row[base]))
      const target = actual.map((value, t) => value - forecasts[t][base])
      const shares = others.length ? regress(gaps, target).coefficients : []
      return models.map((k) => (k === base ? 1 - sum(shares) : (shares[others.indexOf(k)] ?? 0)))
    })
    .filter((weights) => weights.every((weight) => weight >= 0))
  const fit = (weights: number[]) =>
    -sum(actual.map((value, t) => (value - dot(weights, forecasts[t])) ** 2))
  return feasible[argmax(feasible.map(fit))]
}
