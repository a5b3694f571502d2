import { range } from '../stats/arrays'

/**
 * Training pairs: `x[t]` are the predictors of month t and `y[t]` is the premium of month t + 1. The
 * forecast made at origin t is fitted on the first t pairs and reads `x[t]`.
 */
export interface Sample {
  x: Float64Array[]
  y: number[]
}

/** Fitted on the rows before `start`, and scored on those from there to `end`. */
export interface Fold {
  start: number
  end: number
}

const FOLDS = 5

/** Expanding windows over the first `count` rows, as scikit-learn's TimeSeriesSplit makes them. */
export function timeSeriesFolds(count: number): Fold[] {
  const size = Math.floor(count / (FOLDS + 1))
  return range(FOLDS).map((fold) => ({
    start: count - (FOLDS - fold) * size,
    end: count - (FOLDS - fold - 1) * size,
  }))
}
