import { resolveShape } from '../src-main/neural/extents'
import type { Batch, Model, Weights } from '../src-main/neural/model'
import { createOptimiser } from '../src-main/neural/optimiser'
import { record } from '../src-main/neural/recorder'
import { initialise } from '../src-main/neural/weights'
import { downloadModel } from '../src-main/pretrained/download'
import { range } from '../src-main/stats/arrays'
import { randomStream } from '../src-main/stats/random'
import type { Device } from '../src-main/neural/device'
import { seconds } from './timing'

export const runtime = { device: (process.env.DEVICE ?? 'cpu') as Device, threads: 0 }
export const random = randomStream('bench')
export const fetchModel = (name: string) =>
  downloadModel(name, () => undefined, new AbortController().signal)

/** The seconds of one step with its Adam update. Inputs that `batch` lacks are small random numbers. */
export async function trainingStep(model: Model, weights: Weights, batch: Batch, dropout: number) {
  await initialise(model, weights, 1)
  for (const { kind, name, shape } of (await record(model)).feeds) {
    const length = resolveShape(shape, batch.sizes).reduce((a, b) => a * b, 1)
    if (kind === 'input')
      batch.inputs[name] ??= Float32Array.from({ length }, () => 0.1 * random.uniform())
  }
  await using optimiser = await createOptimiser(
    { model, weights, dropout, shareOf: () => 1 },
    runtime,
  )
  const { stride } = optimiser
  const moments = {}
  const stepsAt = (run: number) =>
    range(stride, run * stride).map((number) => ({
      number,
      batch,
      rate: 1e-5,
      masks: () => random,
    }))
  return (await seconds(60 / stride, (run) => optimiser.run(stepsAt(run), moments))) / stride
}
