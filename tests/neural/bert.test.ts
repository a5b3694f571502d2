import * as tf from '@tensorflow/tfjs'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { adamStep } from '../../src-main/neural/adam'
import { bert, bertBatch } from '../../src-main/neural/bert'
import { compile } from '../../src-main/neural/program'
import { cacheFolder, downloadModel } from '../../src-main/pretrained/download'
import { readModelFolder } from '../../src-main/pretrained/folder'
import { createEmbedder } from '../../src-main/text/embedder'
import { createTokenizer } from '../../src-main/text/tokenizer'
import reference from '../reference/bert.json'

import { expectClose, runtime } from '../support/numbers'

const smallBert = () => readModelFolder(join(import.meta.dirname, '../reference/small-bert'))

async function expectSameAsPyTorch(checkpoint, expected) {
  const tokenize = createTokenizer(checkpoint.tokenizer, 128)
  expect(reference.texts.map((text) => [...tokenize(text)])).toEqual(expected.ids)
  for (const pooling of ['cls', 'mean']) {
    await using embedder = await createEmbedder(checkpoint, { pooling, maxTokens: 128 }, runtime)
    expectClose(await embedder.embed(reference.texts), expected[pooling], 5e-5, pooling)
  }
}

describe('the encoder agrees with PyTorch on the same checkpoint', () => {
  test('a small random BERT', async () => expectSameAsPyTorch(await smallBert(), reference.small))

  for (const [name, expected] of Object.entries(reference.hub)) {
    const available = process.env.NARRATIVE_DESK_TEST_HUB || existsSync(cacheFolder(name))
    test.runIf(available)(name, async () => {
      const folder = await downloadModel(name, () => {}, new AbortController().signal)
      await expectSameAsPyTorch(await readModelFolder(folder), expected)
    })
  }

  test('in its gradients, and in the losses along three steps of Adam', async () => {
    const { config, tokenizer, weights } = await smallBert()
    const model = (scope) => ({
      loss: tf.sum(tf.tanh(bert(scope, config, scope.size('batch'), 'cls'))),
    })
    await using program = await compile(model, weights, runtime, { gradients: true })
    const batch = bertBatch(reference.texts.map(createTokenizer(tokenizer, 128)))

    const first = await program.run(batch)
    for (const [name, expected] of Object.entries(reference.small.gradients)) {
      expectClose(denseGradient(first, weights, batch, name), expected, 2e-5, name)
    }

    const moments = {}
    for (const [step, expected] of reference.small.losses.entries()) {
      const outputs = await program.run(batch)
      expectClose(outputs.loss, expected, 1e-4)
      adamStep(weights, moments, { outputs, ids: batch.ids }, step + 1, () => 0.01)
    }
  })
})

test('a long text is cut to the token limit and keeps its end mark', async () => {
  const tokenize = createTokenizer((await smallBert()).tokenizer, 6)
  // [CLS] price ##s rose price [SEP]
  expect([...tokenize('Prices rose prices rose prices rose')]).toEqual([2, 7, 8, 9, 7, 3])
})

test('weights that do not match their configuration are refused', async () => {
  const checkpoint = await smallBert()
  checkpoint.config.num_hidden_layers = 3
  await expect(
    createEmbedder(checkpoint, { pooling: 'cls', maxTokens: 8 }, runtime),
  ).rejects.toThrow(/hold no encoder\.layer\.2/)
})

/** A recorded step's gradient for a weight, with a table's looked-up rows put back in place. */
function denseGradient(outputs, weights, batch, name) {
  const gradient = outputs[`gradient:${name}`]
  if (!batch.ids?.[name]) return gradient
  const width = weights[name].shape[1]
  const dense = new Float32Array(weights[name].values.length)
  gradient.forEach(
    (value, i) => (dense[batch.ids[name][Math.floor(i / width)] * width + (i % width)] += value),
  )
  return dense
}
