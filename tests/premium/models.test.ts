import fc from 'fast-check'
import { mean, sum } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { autoregressions } from '../../src-main/premium/benchmarks'
import { expandingWindows } from '../../src-main/premium/elastic-net'
import { forestForecast, growForest, importances } from '../../src-main/premium/forest'
import { prepareFolds, tunePenalty } from '../../src-main/premium/penalty-tuning'
import { fitLinear } from '../../src-main/premium/race'
import { timeSeriesFolds } from '../../src-main/premium/sample'
import { sortSample } from '../../src-main/premium/sorted-sample'
import { treeGrower } from '../../src-main/premium/tree'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import ranger from '../reference/forest.json'
import reference from '../reference/premium.json'
import { expectClose } from '../support/numbers'

const sampleWith = (extend = (row) => row) => ({
  x: reference.x.map((row) => Float64Array.from(extend(row))),
  y: reference.y,
})
const sample = sampleWith()
const forecastAt = (data, count, penalty) =>
  fitLinear(expandingWindows(data)(count), penalty, data.x[count])
const FOREST = { depth: 8, leaf: 5, columns: 'third', trees: 200 }

describe('the Lasso and the Elastic Net', () => {
  test.each(reference.fits)('equal scikit-learn’s on $count rows at λ $lambda, ρ $rho', (fit) => {
    expectClose(forecastAt(sample, fit.count, fit).forecast, fit.forecast, 1e-9)
  })

  test.each(reference.tunings)(
    'are tuned to the penalty that its grid search picks, at ρ $rho',
    ({ rho, lambda }) => {
      expectClose(tunePenalty(prepareFolds(sample, 200), [rho]).lambda / lambda, 1, 1e-9)
    },
  )

  test('folds only look back', () => {
    expect(timeSeriesFolds(20).map(({ start, end }) => [start, end])).toEqual([
      [5, 8],
      [8, 11],
      [11, 14],
      [14, 17],
      [17, 20],
    ])
  })
})

describe('trees and forests', () => {
  const sorted = sortSample(sample)

  test('a tree on all columns is scikit-learn’s', () => {
    const { weights, forecasts } = reference.tree
    const tree = treeGrower(
      sorted,
      300,
      { depth: 4, leaf: 8, tried: 15 },
      range(15),
      randomStream(1),
    )(Float64Array.from(weights))
    // Rows outside the sample may fall exactly on a threshold, where 32-bit rounding decides.
    const inSample = range(300).filter((t) => weights[t] > 0)
    expectClose(
      inSample.map((t) => forestForecast([tree], sorted, t)),
      inSample.map((t) => forecasts[t]),
      1e-12,
    )
    expectClose(importances([tree], 15), reference.tree.importances, 1e-9)
  })

  test('the forest’s error and importances are within noise of ranger’s', () => {
    const forests = range(8).map((seed) => growForest(sorted, 300, FOREST, randomStream(seed)))
    const errors = forests.map((trees) =>
      mean(range(100, 300).map((t) => (forestForecast(trees, sorted, t) - sample.y[t]) ** 2)),
    )
    expectClose(mean(errors), ranger.error, ranger.sd)
    expectClose(importances(forests.flat(), 15), ranger.importances, 0.015)
  })

  test('each root split is the best of all, whatever the ties and signs', () => {
    const rows = fc.array(
      fc.tuple(
        fc.integer({ min: -2, max: 2 }),
        fc.integer({ min: 0, max: 3 }),
        fc.integer({ min: -9, max: 9 }),
      ),
      { minLength: 6, maxLength: 25 },
    )
    const squares = (some) =>
      sum(some.map((row) => (row[2] - mean(some.map((other) => other[2]))) ** 2))
    const property = fc.property(rows, (data) => {
      const small = sortSample({
        x: data.map((row) => Float64Array.from(row.slice(0, 2))),
        y: data.map((row) => row[2]),
      })
      const tree = treeGrower(
        small,
        data.length,
        { depth: 1, leaf: 2, tried: 2 },
        [0, 1],
        randomStream(1),
      )(new Float64Array(data.length).fill(1))
      const splits = [0, 1].flatMap((j) =>
        range(6, -2).map((cut) => [
          data.filter((row) => row[j] <= cut),
          data.filter((row) => row[j] > cut),
        ]),
      )
      const least = Math.min(
        squares(data),
        ...splits
          .filter((sides) => sides.every((side) => side.length >= 2))
          .map((sides) => sum(sides.map(squares))),
      )
      expectClose(
        sum(data.map((row, t) => (row[2] - forestForecast([tree], small, t)) ** 2)),
        least,
        1e-9,
      )
    })
    fc.assert(property, { seed: 1 })
  })

  test('the columns’ parts and the trees’ means add up to the forecast', () => {
    const trees = growForest(sorted, 300, FOREST, randomStream(1))
    const parts = new Float64Array(15)
    const forecast = forestForecast(trees, sorted, 350, parts)
    expectClose(mean(trees.map(({ value }) => value)) + sum([...parts]), forecast, 1e-12)
  })
})

test('constant and duplicate predictors do no harm', () => {
  const penalty = { lambda: 0.002, rho: 1 }
  const plain = forecastAt(sample, 300, penalty)
  expectClose(
    forecastAt(
      sampleWith((row) => [...row, 0.1, 0, row[0]]),
      300,
      penalty,
    ).forecast,
    plain.forecast,
    1e-9,
  )

  const forecastOf = (data) =>
    forestForecast(growForest(data, 300, FOREST, randomStream(1)), data, 300)
  expect(forecastOf(sortSample(sampleWith((row) => [...row, 0.1, 0])))).toBe(
    forecastOf(sortSample(sample)),
  )
})

test('the autoregression equals statsmodels’', () => {
  const forecastFrom = autoregressions(reference.returns)
  for (const { count, forecast } of reference.autoregressions)
    expectClose(forecastFrom(count), forecast, 1e-10)
})
