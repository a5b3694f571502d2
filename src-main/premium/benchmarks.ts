import { Matrix, solve } from 'ml-matrix'
import { argmax, dot, range } from '../stats/arrays'
import { addRow, covarianceOf, emptyComoments } from '../stats/comoments'

const MAX_ORDER = 10

/**
 * Gives the autoregression's forecast from the first `count` returns; ask in rising order. Each order
 * is fitted on its own longest sample, and the one with the lowest Gaussian AIC is used.
 */
export function autoregressions(returns: number[]): (count: number) => number {
  const lagged = (t: number, order: number) => returns.slice(t - order, t)
  const orders = range(MAX_ORDER, 1).map((order) => ({ order, moments: emptyComoments(order + 1) }))

  return (count) => {
    const fits = orders.map(({ order, moments }) => {
      for (let t = order + moments.count; t < count; t++)
        addRow(moments, [...lagged(t, order), returns[t]])
      const lags = range(order)
      const withTarget = lags.map((i) => covarianceOf(moments, i, order))
      const covariances = new Matrix(lags.map((i) => lags.map((j) => covarianceOf(moments, i, j))))
      const slopes = solve(covariances, Matrix.columnVector(withTarget)).to1DArray()
      const variance = Math.max(0, covarianceOf(moments, order, order) - dot(slopes, withTarget))
      const gaps = lagged(count, order).map((value, i) => value - moments.means[i])
      return {
        aic: moments.count * (Math.log(2 * Math.PI * variance) + 1) + 2 * (order + 2),
        forecast: moments.means[order] + dot(slopes, gaps),
      }
    })
    return fits[argmax(fits.map(({ aic }) => -aic))].forecast
  }
}
