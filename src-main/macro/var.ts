import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { dot, range } from '../stats/arrays'
import { regress } from '../stats/regression'

export interface Var {
  /** One row an equation, over [all variables at lag 1, all at lag 2, …]. */
  coefficients: number[][]
  /** One row a quarter, after the first `lags`. */
  residuals: number[][]
  covariance: number[][]
}

/** The values before row `t`, newest first: the companion form's state. */
export function laggedState(data: number[][], t: number, lags: number): number[] {
  return data
    .slice(t - lags, t)
    .reverse()
    .flat()
}

/** A VAR without constant, by least squares. The factors have mean zero. */
export function estimateVar(data: number[][], lags: number): Var {
  const times = range(data.length - lags, lags)
  const regressors = times.map((t) => laggedState(data, t, lags))
  const equations = data[0].map((_, i) =>
    regress(
      regressors,
      times.map((t) => data[t][i]),
    ),
  )
  const freedom = times.length - 1
  return {
    coefficients: equations.map(({ coefficients }) => coefficients),
    residuals: times.map((_, t) => equations.map(({ residuals }) => residuals[t])),
    covariance: equations.map((a) => equations.map((b) => dot(a.residuals, b.residuals) / freedom)),
  }
}

/** Moves the companion state that starts at `offset` one quarter on, without shocks, in place. */
export function advanceVar(coefficients: number[][], state: Float64Array, offset = 0): void {
  const next = coefficients.map((equation) => {
    let total = 0
    for (let k = 0; k < equation.length; k++) total += equation[k] * state[offset + k]
    return total
  })
  for (let k = coefficients[0].length - 1; k >= 0; k--) {
    state[offset + k] = k < next.length ? next[k] : state[offset + k - next.length]
  }
}

/** The path of the variables from `start`, with `shocks[t]` added in quarter t. */
export function propagate(
  coefficients: number[][],
  shocks: number[][],
  start?: number[],
): number[][] {
  const state = start ? Float64Array.from(start) : new Float64Array(coefficients[0].length)
  return shocks.map((shock) => {
    advanceVar(coefficients, state)
    return shock.map((value, i) => (state[i] += value))
  })
}

/** The largest modulus among the companion matrix's eigenvalues. Below one, the VAR is stable. */
export function largestRoot(coefficients: number[][]): number {
  const size = coefficients[0].length
  const shift = Matrix.eye(size)
    .to2DArray()
    .slice(0, size - coefficients.length)
  const roots = new EigenvalueDecomposition(new Matrix([...coefficients, ...shift]))
  return Math.max(
    ...roots.realEigenvalues.map((x, i) => Math.hypot(x, roots.imaginaryEigenvalues[i])),
  )
}
