import { describe, expect, test } from 'vitest'
import { cumulativeGain, rollingR2 } from '../../src-main/premium/evaluation'
import {
  backtest,
  equityWeight,
  expectedVariances,
  performance,
} from '../../src-main/premium/portfolio'
import { range } from '../../src-main/stats/arrays'
import { confidenceSet } from '../../src-main/stats/confidence-set'
import { clarkWest, dieboldMariano, outOfSampleR2 } from '../../src-main/stats/predictive-accuracy'
import { randomStream } from '../../src-main/stats/random'
import reference from '../reference/premium.json'
import { expectClose } from '../support/numbers'

describe('tests of accuracy', () => {
  const { forecast, benchmark } = reference.tests
  const actual = reference.y.slice(0, 120)

  test.each(Object.entries({ clarkWest, dieboldMariano }))(
    '%s equals statsmodels’, and is undefined for identical forecasts',
    (name, run) => {
      expectClose(Object.values(run(actual, forecast, benchmark)), reference.tests[name], 1e-9)
      expect(
        run(
          actual,
          forecast,
          forecast.map((value) => value + 1e-17),
        ),
      ).toBeNull()
    },
  )

  test('halving every error gives an R² of 75%, in every rolling window too', () => {
    const half = actual.map((y, t) => (y + benchmark[t]) / 2)
    const rolling = rollingR2(actual, half, benchmark)
    expect(rolling[58]).toBeNull()
    expectClose(
      [outOfSampleR2(actual, half, benchmark), rolling[59], rolling[119]],
      [0.75, 0.75, 0.75],
      1e-12,
    )
    expect(cumulativeGain([2, 2], [1, 5], [0, 0])).toEqual([3, -2])
  })

  test('the confidence set drops a worse model, keeps twins, and holds equal ones nine times in ten', () => {
    const losses = (random, shifts) =>
      shifts.map((shift) => range(200).map(() => shift + random.normal() ** 2))
    const [good, bad] = losses(randomStream(1), [0, 1])
    expect(confidenceSet([good, bad, good], randomStream(2))).toEqual([1, 0, 1])
    const kept = range(100).filter(
      (seed) =>
        Math.min(...confidenceSet(losses(randomStream(seed), [0, 0, 0]), randomStream(2))) >= 0.1,
    )
    expect(kept.length).toBeGreaterThan(78)
    expect(kept.length).toBeLessThan(98)
  })
})

describe('portfolios', () => {
  const mandate = {
    riskAversion: 3,
    minWeight: 0,
    maxWeight: 1.5,
    costBps: 0,
    conventions: 'standard',
  }
  const market = (excesses, riskFree = 0) => excesses.map((excess) => ({ excess, riskFree }))
  const held = (excesses, terms = mandate) =>
    performance(
      backtest(
        excesses.map(() => 1),
        market(excesses),
        terms,
      ),
      terms,
    )

  test('the weight is the forecast over risk aversion times variance, within its bounds', () => {
    expectClose(
      [0.003, -0.01, 0.05].map((forecast) => equityWeight(forecast, 0.002, mandate)),
      [0.5, 0, 1.5],
      1e-12,
    )
  })

  test('the variance is that of the returns before the month', () => {
    expectClose(
      expectedVariances(market([0.01, 0.03, 0.05]), 2, 'standard'),
      [0.0002, 0.0004],
      1e-15,
    )
  })

  test('returns of 1% and 3% have an annual Sharpe ratio of 4.899', () => {
    const { sharpe, cer, mppm, sortino } = held([0.01, 0.03])
    expectClose(
      [sharpe, cer, mppm],
      [4.899, 0.24 - 1.5 * 0.0024, -6 * Math.log((1.01 ** -2 + 1.03 ** -2) / 2)],
      1e-4,
    )
    expect(sortino).toBeNull()
    expectClose(held([0.03, -0.01]).sortino, 0.12 / Math.sqrt(6 * 0.0001), 1e-9)
    expectClose(
      held([0.01, 0.03], { ...mandate, riskAversion: 1 }).mppm,
      6 * Math.log(1.01 * 1.03),
      1e-12,
    )
  })

  test('wealth of 1, 0.9 and 0.75 is a drawdown of 25%', () => {
    expectClose(held([-0.1, 0.75 / 0.9 - 1]).maxDrawdown, 0.25, 1e-12)
  })

  test('half in equities drifts by 2.381% through a rise of 10%, and trading it back costs', () => {
    const months = backtest([0.5, 0.5], market([0.1, 0]), { ...mandate, costBps: 100 })
    expectClose([months[1].turnover, 100 * months[1].excess], [0.02381, -0.02381], 1e-5)
    expect(
      backtest([0.5, 0.5], market([0.1, 0]), { ...mandate, conventions: 'paper' })[1].turnover,
    ).toBe(0)
  })

  test('wealth earns the bill’s return, except by the paper’s bookkeeping', () => {
    const wealth = (conventions) =>
      backtest([0.5], market([0.02], 0.01), { ...mandate, conventions })[0].wealth
    expectClose([wealth('standard'), wealth('paper')], [1.02, 1.01], 1e-12)
  })
})
