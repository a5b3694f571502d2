import { expect, test } from 'vitest'
import { baxterKing, hodrickPrescott } from '../../src-main/macro/filters'
import { extend, HEADLINE, LEAST_SQUARES, marginOf } from '../../src-main/narrater/headline'
import { strengthOf } from '../../src-main/narrater/strength'
import { range } from '../../src-main/stats/arrays'
import { cumulativeLossGaps } from '../../src-main/stats/predictive-accuracy'
import reference from '../reference/nowcast.json'
import { expectClose } from '../support/numbers'

const { series, growth, signal } = reference

test('the filters equal statsmodels’', () => {
  expectClose(hodrickPrescott(series, 40_000), reference.hodrickPrescott, 1e-7)
  const passed = baxterKing(series, 6, 32)
  expectClose(passed.slice(12, -12), reference.baxterKing, 1e-10)
  expect([passed[11], passed.at(-12)]).toEqual([null, null])
})

test('a nowcast is seven known quarters and a regression on the earlier ones', () => {
  expect(extend({ growth, signal }, 40, LEAST_SQUARES).at(signal[40])).toBeCloseTo(
    reference.extended,
    10,
  )
})

test('the Diebold-Mariano band equals statsmodels’', () => {
  const last = cumulativeLossGaps(
    growth,
    growth.map(() => 0.6),
    signal,
  ).at(-1)
  expectClose([last.value, last.margin], [reference.lossGap, reference.lossMargin], 1e-9)
})

test('the headline shrinks its slope by a fifth, forecasts missing quarters, and shrugs off a wild one', () => {
  const x = range(24).map((t) => (t % 2 ? 1 : -1))
  const exact = { growth: x.map((value) => 1 + value), signal: x }
  const slope = (history, regressor) =>
    extend(history, 24, regressor).at(1) - extend(history, 24, regressor).at(0)
  expect(slope(exact, HEADLINE)).toBeCloseTo(0.8, 10)

  // Quarters 17 to 21 sum to 6. The line gives 0 for quarter 22, and 2 for quarter 23 and for this one.
  const late = extend({ ...exact, growth: exact.growth.slice(0, 22) }, 24, LEAST_SQUARES)
  expect([late.at(1), late.unknown]).toEqual([expect.closeTo(10), 3])
  expect(marginOf(range(12).fill(-0.5), 4)).toBe(1)

  const wild = { ...exact, growth: exact.growth.with(3, -40) }
  expect(slope(wild, LEAST_SQUARES)).toBeLessThan(0)
  expect(slope(wild, HEADLINE)).toBeGreaterThan(0.7)
})

test('strength follows its definitions, and one article is no choice', () => {
  const candidates = [1, 2, 4].map((rmse, i) => ({
    rmse,
    class: i ? 2 : 0,
    topic: 1,
    components: [0, 0, 0],
    probabilities: [0.5, 0.5, 0],
  }))
  expect(strengthOf({ candidates, path: range(8) }, 0, 2, [0.5, 0.25, 0.25])).toEqual({
    decisiveness: expect.closeTo(1 - (1.5 * Math.LN2) / Math.log(3), 10),
    rmseMargin: 0.5,
    classSharpness: expect.closeTo(1 - Math.LN2 / Math.log(3), 10),
    classShares: [1 / 3, 0, 2 / 3],
    topicShares: [0, 1 / 3],
  })
  expect(strengthOf({ candidates: candidates.slice(2), path: range(8) }, 0, 0, [1])).toMatchObject({
    decisiveness: null,
    rmseMargin: null,
  })
})
