import * as tf from '@tensorflow/tfjs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { narraterModel } from '../../src-main/narrater/loss'

import { dropoutMasks } from '../../src-main/neural/dropout'
import { compile } from '../../src-main/neural/program'
import { record } from '../../src-main/neural/recorder'
import { readSafetensors, writeSafetensors } from '../../src-main/neural/safetensors'

import { randomStream } from '../../src-main/stats/random'
import { runEagerly } from '../../src-main/neural/eager'
import { createFeeder } from '../../src-main/neural/feeding'
import { encoder, jointBatch, network, randomWeights } from '../support/network'
import { expectClose, runtime } from '../support/numbers'

test('one recorded graph gives eager TensorFlow.js’s gradients for the whole network, at any size', async () => {
  const weights = await randomWeights()
  const model = narraterModel(network, encoder)
  await using program = await compile(model, weights, runtime, { gradients: true, dropout: 0.2 })

  const { feeds } = await record(model, { dropout: true })
  const size = fc.integer({ min: 1, max: 4 })
  const property = fc.asyncProperty(size, size, fc.nat(), async (windows, tokens, seed) => {
    const batch = jointBatch(windows, 2 * tokens, randomStream(seed))
    const outputs = await program.run(batch, randomStream(seed, 'masks'))
    const fed = createFeeder(feeds, weights, 0.2)(batch, randomStream(seed, 'masks'))
    const eager = await runEagerly('cpu', model, {
      feeds,
      fed,
      sizes: batch.sizes,
      gradients: true,
    })
    expect(Object.keys(outputs).sort()).toEqual(
      ['loss', ...Object.keys(weights).map((name) => `gradient:${name}`)].sort(),
    )
    for (const name in outputs) expectClose(outputs[name], eager[name], 1e-4, name)
  })
  await fc.assert(property, { seed: 1, numRuns: 4 })
})

test('a mean over a free axis is refused, since its divisor would be frozen', async () => {
  const model = (scope) => ({ loss: tf.mean(scope.input('x', [scope.size('batch')])) })
  await expect(record(model)).rejects.toThrow(/a mean/)
})

test('dropout drops its share of units and keeps the mean', () => {
  const mask = dropoutMasks(0.25)(100_000, randomStream(1))
  expect(mask.filter((value) => value === 0).length / mask.length).toBeCloseTo(0.25, 2)
  expect(mask.reduce((a, b) => a + b) / mask.length).toBeCloseTo(1, 1)
})

test('weights survive the safetensors format, and a cut file is refused', async () => {
  const weights = await randomWeights()
  const bytes = writeSafetensors(weights)
  expect(readSafetensors(bytes)).toEqual(weights)
  expect(() => readSafetensors(bytes.subarray(0, -4))).toThrow(/cut short/)
})
