import { Matrix, solve } from 'ml-matrix'
import type { Impact } from './signs'
import { laggedState, propagate, type Var } from './var'

export interface Decomposition {
  /** For each shock, its part of the cycle in each quarter after the first `lags`. */
  byShock: number[][]
  /** What the first `lags` quarters leave, fading with time. */
  initial: number[]
}

/** The historical decomposition of the first factor. */
export function decompose(factors: number[][], fit: Var, impact: Impact): Decomposition {
  const { coefficients, residuals } = fit
  const lags = factors.length - residuals.length
  const cycleOf = (shocks: number[][], start?: number[]) =>
    propagate(coefficients, shocks, start).map(([cycle]) => cycle)
  const structural = solve(new Matrix(impact), new Matrix(residuals).transpose()).to2DArray()
  return {
    byShock: structural.map((sizes, j) =>
      cycleOf(sizes.map((e) => impact.map((row) => row[j] * e))),
    ),
    initial: cycleOf(
      residuals.map((row) => row.map(() => 0)),
      laggedState(factors, lags, lags),
    ),
  }
}
