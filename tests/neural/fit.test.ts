import * as tf from '@tensorflow/tfjs'
import { expect, test } from 'vitest'
import { fit, startDescent } from '../../src-main/neural/fit'

import { runtime } from '../support/numbers'

/** Descends a slope of one, on which Adam moves by exactly its rate each step. */
async function descend(validationLossAt, rate = 0.1, nextFallAfter = undefined) {
  const weights = { w: { shape: [1], values: Float32Array.of(0) } }
  const model = (scope) => ({ loss: tf.sum(tf.neg(scope.weight('w', [1], 0))) })

  const descent = startDescent()
  const schedule = {
    seed: '',
    steps: 100,
    batchAt: () => ({ sizes: {}, inputs: {} }),
    rateAt: () => rate,
    validateEvery: 2,
    validate: async () => validationLossAt(weights.w.values[0]),
    patience: 5,
    nextFallAfter,
  }
  await fit({ model, weights, dropout: 0, runtime }, descent, schedule, async () => {})
  return { steps: descent.step, weight: weights.w.values[0] }
}

test('stops five validations after the best, and keeps the best weights', async () => {
  const { steps, weight } = await descend((w) => Math.abs(w - 1))
  expect(steps).toBe(20)
  expect(weight).toBeCloseTo(1, 4)
})

test('keeps the starting weights if no step improves on them', async () => {
  expect(await descend((w) => w)).toEqual({ steps: 10, weight: 0 })
})

test('a stalled descent tries each lower rate before it stops', async () => {
  const everyForty = (step) => 40 * (Math.floor(step / 40) + 1)
  expect(await descend((w) => w, 0.1, everyForty)).toEqual({ steps: 90, weight: 0 })
})

test('names divergence', async () => {
  await expect(descend(() => 0, Infinity)).rejects.toThrow(/diverged/)
})
