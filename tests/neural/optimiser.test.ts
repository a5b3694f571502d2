import ort from 'onnxruntime-node'
import { afterEach, expect, test, vi } from 'vitest'
import { narraterModel } from '../../src-main/narrater/loss'
import { deviceDescent } from '../../src-main/neural/device-descent'
import { createOptimiser } from '../../src-main/neural/optimiser'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { encoder, jointBatch, network, randomWeights } from '../support/network'
import { expectClose, runtime } from '../support/numbers'

afterEach(() => vi.restoreAllMocks())

const steps = range(6).map((number) => ({
  number,
  batch: jointBatch(1 + (number % 3), 6, randomStream(number)),
  rate: 0.001 * (number + 1),
  masks: () => randomStream('masks', number),
}))

/** Six steps in two strides. */
async function descend(open) {
  const [weights, moments] = [await randomWeights(), {}]
  const shareOf = (name) => (name.startsWith('e') ? 0.2 : 1)
  const { run } = await open({
    model: narraterModel(network, encoder),
    weights,
    dropout: 0.1,
    shareOf,
  })
  const losses = [
    ...(await run(steps.slice(0, 3), moments)),
    ...(await run(steps.slice(3), moments)),
  ]
  return { losses, weights }
}

async function expectAsOnProcessor({ losses, weights }) {
  const wanted = await descend((training) => createOptimiser(training, runtime))
  expectClose(losses, wanted.losses, 1e-4)
  // A key's bias has no gradient but rounding, which Adam scales up to a full step.
  for (const name of Object.keys(weights).filter((one) => !/key\.bias|distance/.test(one)))
    expectClose(weights[name].values, wanted.weights[name].values, 2e-4, name)
}

test('Adam inside the graph takes the steps that the loop does', async () => {
  await expectAsOnProcessor(await descend((training) => deviceDescent(training, runtime)))
})

test('a device that is lost amid its steps costs none of them', async () => {
  const create = ort.InferenceSession.create.bind(ort.InferenceSession)
  let runs = 0
  vi.spyOn(ort.InferenceSession, 'create').mockImplementation(async (graph, options) => {
    const session = await create(graph, { ...options, executionProviders: ['cpu'] })
    if (options.executionProviders[0] === 'cpu') return session
    // Three steps, a download and two more steps succeed.
    return {
      run: (feeds) => (++runs > 6 ? Promise.reject(new Error('Device lost')) : session.run(feeds)),
    }
  })
  const failures = []
  const failing = { device: 'cuda', threads: 1, onFailure: ({ message }) => failures.push(message) }
  await expectAsOnProcessor(await descend((training) => createOptimiser(training, failing)))
  expect(failures).toEqual(['Device lost'])
})
