import fc from 'fast-check'
import { expect, test } from 'vitest'
import { policyLoss } from '../../src-main/narrater/policy'
import { drawSlate } from '../../src-main/narrater/policy-learning'
import { fundamentalness, persistence, rouge } from '../../src-main/narrater/reward'
import { logSoftmax, range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { normals } from '../support/network'
import { expectClose } from '../support/numbers'

const OBJECTIVE = { sharpness: 1.6, klWeight: 0.1, entropyWeight: 0.01 }

test('the objective’s gradient matches finite differences', () => {
  const weight = fc.double({ min: 0, max: 2, noNaN: true })
  const property = fc.property(fc.nat(), weight, weight, (seed, klWeight, entropyWeight) => {
    const random = randomStream(seed)
    const decisions = [1, 2, 9].map((count) => ({
      features: range(count).map(() => Float64Array.from(normals(5, random))),
      target: logSoftmax(normals(count, random)),
      baseline: logSoftmax(normals(count, random)),
    }))
    const theta = normals(5, random)
    const at = (point) => policyLoss(decisions, point, { ...OBJECTIVE, klWeight, entropyWeight })
    const slopes = theta.map(
      (value, j) =>
        (at(theta.with(j, value + 1e-5)).loss - at(theta.with(j, value - 1e-5)).loss) / 2e-5,
    )
    expectClose(at(theta).gradient, slopes, 1e-6)
  })
  fc.assert(property, { seed: 1 })
})

test('the objective is equation 15, whose entropy lowers it', () => {
  const decision = {
    features: [Float64Array.of(1), Float64Array.of(2)],
    target: [0.8, 0.2].map(Math.log),
    baseline: [0.25, 0.75].map(Math.log),
  }
  const toTarget = 0.8 * Math.log(0.8 / 0.5) + 0.2 * Math.log(0.2 / 0.5)
  const toBaseline = 0.5 * Math.log(0.5 / 0.25) + 0.5 * Math.log(0.5 / 0.75)
  expect(policyLoss([decision], [0], OBJECTIVE).loss).toBeCloseTo(
    toTarget + 0.1 * toBaseline - 0.01 * Math.LN2,
    12,
  )
})

test('the reward’s terms follow appendix D.2', () => {
  expect(rouge('the bank the bank failed'.split(' '), 'the bank ran'.split(' '))).toBe((2 * 2) / 8)
  expect(fundamentalness({ probabilities: [0.5, 0.25, 0.25] })).toBeCloseTo(1 / (1 + Math.exp(-1)))
  const [east, north] = [Float32Array.of(2, 0), Float32Array.of(0, 3)]
  expect(persistence([east, east, north, undefined, east])(east)).toBe(0.5)
})

test('a slate has the best tenth, the nearest to the prior, and others', () => {
  const slate = drawSlate(range(500), range(500).reverse(), 100, randomStream(1))
  expect(slate.slice(0, 20)).toEqual([...range(10, 490).reverse(), ...range(10)])
  expect(new Set(slate).size).toBe(100)
})
