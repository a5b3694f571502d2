import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { estimateFactorModel } from '../../src-main/macro/factor-model'
import { estimateFactors } from '../../src-main/macro/factors'
import { naturalStart, toQuarterly, transformSeries } from '../../src-main/macro/panel'
import { admissibleSet, ambiguityIn, medianDraw } from '../../src-main/macro/signs'
import { simulate } from '../../src-main/macro/simulate'
import { stateSpace } from '../../src-main/macro/state-space'
import { estimateVar, largestRoot } from '../../src-main/macro/var'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import reference from '../reference/macro.json'
import { expectClose } from '../support/numbers'

const panelOf = (rows) => ({ names: rows[0].map((_, i) => `S${i}`), first: 8000, rows })
const DEMAND_AND_SUPPLY = [
  [1, 1],
  [1, -1],
]
const IDENTITY = [
  [1, 0],
  [0, 1],
]
const options = {
  lags: 2,
  persistentNoise: true,
  seed: 1,
  shocks: ['demand', 'supply'],
  signs: DEMAND_AND_SUPPLY,
}

test('factors and loadings equal NumPy’s', () => {
  const { factors, loadings } = estimateFactors(reference.panel, [0, 1])
  expectClose(factors, reference.factors, 1e-10)
  expectClose(loadings, reference.loadings, 1e-10)
})

test('the VAR equals statsmodels’', () => {
  const { coefficients, covariance } = estimateVar(reference.factors, 2)
  expectClose(coefficients, reference.coefficients, 1e-10)
  expectClose(covariance, reference.covariance, 1e-10)
  expectClose(largestRoot(coefficients), reference.largestRoot, 1e-10)
})

test('gaps in a panel that two factors fit exactly are filled exactly', () => {
  const rows = reference.factors.map(([a, b], t) => [
    a,
    b,
    t < 9 ? NaN : a - b,
    t === 30 ? NaN : a + 2 * b,
  ])
  expectClose(
    estimateFactors(rows, [0, 1]).loadings,
    [
      [1, 0],
      [0, 1],
      [1, -1],
      [1, 2],
    ],
    1e-5,
  )
})

test('the historical decomposition adds up, within its admissible bounds', () => {
  const space = stateSpace(reference.kalman.model)
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 3 }), (seed, lags) => {
    const rows = simulate(space, 120, randomStream(seed)).map(({ series }) => series)
    const { history, moments } = estimateFactorModel(panelOf(rows), { ...options, lags })
    history.slice(lags).forEach(({ cycle, noise, split: { initial, shocks } }, t) => {
      expectClose(initial + shocks[0].value + shocks[1].value, cycle, 1e-9)
      expectClose((cycle + noise) * moments[0].sd + moments[0].mean, rows[t + lags][0], 1e-9)
      expect(shocks.every(({ low, value, high }) => low <= value && value <= high)).toBe(true)
    })
  })
  fc.assert(property, { seed: 1, numRuns: 4 })
})

test('simulated demand and supply sum to the cycle, and with noise to GDP', () => {
  for (const { series, cycle, components } of simulate(
    stateSpace(reference.kalman.model),
    50,
    randomStream(1),
  )) {
    expectClose([components[0] + components[1], cycle + components[2]], [cycle, series[0]], 1e-12)
  }
})

describe('sign restrictions', () => {
  test('every admissible impact has the signs and reproduces the covariance', () => {
    const property = fc.property(fc.double({ min: -0.95, max: 0.95, noNaN: true }), (rho) => {
      for (const [[a, b], [c, d]] of admissibleSet(
        [
          [1, 2 * rho],
          [2 * rho, 4],
        ],
        DEMAND_AND_SUPPLY,
        IDENTITY,
        randomStream(1),
      ).slice(0, 50)) {
        expect([a, b, c, d].map(Math.sign)).toEqual([1, 1, 1, -1])
        expectClose([a * a + b * b, a * c + b * d, c * c + d * d], [1, 2 * rho, 4], 1e-10)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 8 })
  })

  test('for uncorrelated shocks the median draw is the 45-degree rotation', () => {
    const admissible = admissibleSet(
      [
        [1, 0],
        [0, 1],
      ],
      DEMAND_AND_SUPPLY,
      IDENTITY,
      randomStream(1),
    )
    const half = Math.SQRT1_2
    expectClose(
      medianDraw(admissible, [
        [0.5, 0],
        [0, 0.5],
      ]),
      [
        [half, half],
        [half, -half],
      ],
      0.05,
    )
  })

  test('signs that no rotation meets stop with the reason', () => {
    // Shocks that all move both factors up cannot make them move against each other.
    const allUp = [
      [1, 1],
      [1, 1],
    ]
    expect(() =>
      admissibleSet(
        [
          [1, -0.5],
          [-0.5, 1],
        ],
        allUp,
        IDENTITY,
        randomStream(1),
      ),
    ).toThrow(/None of 200000 rotations/)
  })

  test.each([
    [
      [
        [1, 1],
        [0, 0],
      ],
      /identify nothing: b has none/,
    ],
    [
      [
        [1, 1],
        [1, 0],
      ],
      /cannot tell a from b/,
    ],
    [
      [
        [1, 1],
        [-1, -1],
      ],
      /cannot tell a from b/,
    ],
  ])('%j identifies nothing', (signs, reason) => {
    expect(ambiguityIn(signs, ['a', 'b'])).toMatch(reason)
  })

  test('a sign holds for the series, through its loadings', () => {
    const loadings = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
      [0.5, -0.5, 1],
    ]
    const signs = [
      [1, 1, 0, 0],
      [1, -1, 0, 1],
      [-1, 1, 0, 1],
    ]
    expect(ambiguityIn(signs, ['a', 'b', 'c'])).toBeUndefined()
    const admissible = admissibleSet(loadings.slice(0, 3), signs, loadings, randomStream(1))
    expect(admissible).toHaveLength(1000)
    for (const [gdp, prices, third] of admissible) {
      const moves = range(3).map((j) => [
        gdp[j],
        prices[j],
        third[j],
        0.5 * gdp[j] - 0.5 * prices[j] + third[j],
      ])
      expect(signs.every((row, j) => row.every((sign, i) => sign * moves[j][i] >= 0))).toBe(true)
    }
  })
})

describe('samples that will not do', () => {
  test('too short', () => {
    expect(() =>
      estimateFactorModel(panelOf(reference.panel.slice(0, 30)), { ...options, lags: 8 }),
    ).toThrow(/too short: it has 30 quarters.*needs 40.*macro\.lags/)
  })

  test('a constant series', () => {
    expect(() =>
      estimateFactorModel(panelOf(reference.panel.map((row) => [...row, 7])), options),
    ).toThrow(/S4 never changes/)
  })

  test('an explosive one', () => {
    const rows = reference.panel.map((row, t) =>
      row.map((value, i) => (i === 1 ? value : value + 1.2 ** t)),
    )
    expect(() => estimateFactorModel(panelOf(rows), options)).toThrow(/unstable.*fewer lags/)
  })
})

describe('the panel', () => {
  const from = (start) => new Map(range(200 - start, start).map((quarter) => [quarter, 1]))

  test('growth is the log difference in per cent, and is missing across a gap', () => {
    const levels = new Map(
      range(10)
        .filter((t) => t !== 1)
        .map((t) => [t, Math.exp(0.01 * t)]),
    )
    const growth = transformSeries(levels, 'growth8')
    expect([...growth.keys()]).toEqual([8])
    expect(growth.get(8)).toBeCloseTo(8, 10)
  })

  test('months are averaged, and an incomplete quarter is left out', () => {
    const months = new Map([
      ['2000-01', 1],
      ['2000-02', 2],
      ['2000-03', 6],
      ['2000-04', 9],
    ])
    expect([...toQuarterly(months)]).toEqual([[8000, 3]])
  })

  test('it waits for a late series only if a long sample remains', () => {
    expect(naturalStart([from(0), from(4), from(40), from(120)], 150)).toBe(40)
  })
})
