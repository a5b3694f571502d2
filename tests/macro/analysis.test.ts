import { expect, test } from 'vitest'
import { monthlyMoves } from '../../src-main/macro/activity'
import {
  impulseResponses,
  likeness,
  simulatedPanels,
  varianceShares,
} from '../../src-main/macro/analysis'
import { fitMonthly, monthlyCycle, simulateMonthly } from '../../src-main/macro/monthly'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { expectClose } from '../support/numbers'

// Each factor halves every quarter. GDP's noise is white.
const model = {
  loadings: [
    [1, 0],
    [0, 1],
  ],
  coefficients: [
    [0.5, 0],
    [0, 0.5],
  ],
  impact: [
    [2, 1],
    [1, -2],
  ],
  noise: [
    { persistence: 0, shockSd: 1 },
    { persistence: 0, shockSd: 1 },
  ],
}

test('responses and variance shares follow from the impact and the decay', () => {
  const other = [
    [1, 2],
    [2, -1],
  ]
  expect(impulseResponses(model, [model.impact, other])[1][1][2]).toEqual({
    value: -0.5,
    low: -0.5,
    high: -0.25,
  })
  expectClose(
    varianceShares(model, 2)[0],
    [5, 1.25, 1].map((part) => part / 7.25),
    1e-12,
  )
})

test('simulated economies have the model’s own spread and persistence', () => {
  const panels = simulatedPanels(model, 400)
  const [{ sd, persistence }] = likeness(panels[0], panels)
  const common = 5 / (1 - 0.25)
  expectClose(
    [sd.mean, persistence.mean],
    [Math.sqrt(common + 1), (0.5 * common) / (common + 1)],
    0.03,
  )
})

test('months average to their quarter, and a monthly model is recovered from its own simulation', () => {
  expectClose(monthlyCycle([3, 6]), [3, 3, 3, 5, 6, 7], 1e-12)
  const random = randomStream('months')
  const planted = {
    loadings: [0.8, -0.4],
    persistence: [0.7, 0.2],
    root: [
      [0.3, 0],
      [0.1, 0.2],
    ],
  }
  const cycle = range(6000).map(() => random.normal())
  const fitted = fitMonthly(simulateMonthly(planted, cycle, random), cycle)
  expectClose(Object.values(fitted), Object.values(planted), 0.03)
})

test('a quarter’s monthly move reads only its first months', () => {
  const levels = new Map([1, 2, 3, 5, 7, 100].map((value, month) => [month, value]))
  expect(
    [0, 1, 2].map((months) =>
      monthlyMoves([{ transform: 'level', levels }], [1, 2], months).flat(),
    ),
  ).toEqual([
    [NaN, NaN],
    [3, NaN],
    [4, NaN],
  ])
})
