import * as tf from '@tensorflow/tfjs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { narraterModel } from '../../src-main/narrater/loss'
import { componentTargets, textTargets } from '../../src-main/narrater/course'
import { windowInputs } from '../../src-main/narrater/windows'
import { bertBatch } from '../../src-main/neural/bert'
import { dropoutMasks } from '../../src-main/neural/dropout'
import { compile } from '../../src-main/neural/program'
import { record } from '../../src-main/neural/recorder'
import { readSafetensors, writeSafetensors } from '../../src-main/neural/safetensors'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { denseGradient, eagerGradients } from '../support/eager'
import { encoder, network, normals, randomRows, randomWeights } from '../support/network'
import { expectClose, runtime } from '../support/numbers'

function jointBatch(windows, tokens, random) {
  const textOf = () => ({
    tokens: Int32Array.from(range(1 + random.below(tokens)), () =>
      random.below(encoder.vocab_size),
    ),
    class: random.below(3),
    subclass: random.below(3),
    sentiment: Math.tanh(random.normal()),
  })
  const segments = range(windows).map(() => ({
    knowledge: random.pick(['real time', 'later texts']),
    rows: randomRows(network.window, random).map((row) => ({
      ...row,
      text: textOf(),
      components: normals(3, random),
    })),
  }))
  const rows = segments.flatMap((segment) => segment.rows)
  const { sizes, inputs, ids } = bertBatch(rows.map(({ text }) => text.tokens))
  return {
    sizes: { ...sizes, batch: windows },
    inputs: {
      ...inputs,
      ...windowInputs(network, segments),
      ...textTargets(
        rows.map(({ text }) => text),
        3,
        [1, 2, 0.5],
      ),
      ...componentTargets(
        'components',
        rows.map(({ components }) => components),
      ),
    },
    ids,
  }
}

test('one recorded graph gives eager TensorFlow.js’s gradients for the whole network, at any size', async () => {
  const weights = await randomWeights()
  const model = narraterModel(network, encoder)
  await using program = await compile(model, weights, runtime, { gradients: true, dropout: 0.2 })

  const size = fc.integer({ min: 1, max: 4 })
  const property = fc.asyncProperty(size, size, fc.nat(), async (windows, tokens, seed) => {
    const batch = jointBatch(windows, 2 * tokens, randomStream(seed))
    const outputs = await program.run(batch, randomStream(seed, 'masks'))
    const eager = await eagerGradients(model, weights, batch, {
      dropout: 0.2,
      random: randomStream(seed, 'masks'),
    })
    expectClose(outputs.loss, eager.loss, 1e-5)
    expect(Object.keys(eager.gradients)).toEqual(Object.keys(weights))
    for (const name in weights) {
      expectClose(denseGradient(outputs, weights, batch, name), eager.gradients[name], 1e-4, name)
    }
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
