import { max } from 'd3-array'
import { range } from '../stats/arrays'
import { randomStream } from '../stats/random'
import { bertBatch } from '../neural/bert'
import { bertConfig } from '../neural/checkpoint'
import { DEVICES, type Device } from '../neural/device'
import { resolveShape } from '../neural/extents'
import type { Batch, Outputs, Weights } from '../neural/model'
import { createOptimiser } from '../neural/optimiser'
import { record } from '../neural/recorder'
import { copyWeights, initialise } from '../neural/weights'
import { narraterModel } from './loss'

export interface Trial {
  device: Device
  /** Of one training step. Absent if the device cannot be used. */
  milliseconds?: number
  /** From the processor's loss and gradients, as a share of their size. */
  difference?: number
  fault?: string
}

// The whole network at its default width, with a small vocabulary and a short window.
const CONFIG = bertConfig.parse({
  vocab_size: 500,
  hidden_size: 128,
  intermediate_size: 512,
  num_hidden_layers: 2,
  num_attention_heads: 2,
  max_position_embeddings: 128,
})
const [WINDOWS, QUARTERS] = [2, 8]
// Lengths change from step to step in training too, and some devices pay for each new one.
const LENGTHS = [96, 80, 112, 104]
// Rounding in another order stays far below this, and a wrong kernel far above.
const TOLERANCE = 2e-3
const RATE = 1e-4

const model = narraterModel(
  {
    width: CONFIG.hidden_size,
    heads: 4,
    window: QUARTERS,
    series: 8,
    components: 3,
    topics: 1,
    anchored: true,
    scaleByWindow: false,
    ablation: 'none',
  },
  CONFIG,
)

async function randomWork(): Promise<{ weights: Weights; batches: Batch[] }> {
  const random = randomStream('trial')
  const weights: Weights = {}
  await initialise(model, weights, 1)
  // The heads start at zero, which would stop every gradient behind them.
  for (const { values } of Object.values(weights))
    values.set(values.map((value) => value + 0.02 * random.normal()))
  const inputs = (await record(model)).feeds.filter(({ kind }) => kind === 'input')
  const batches = LENGTHS.map((tokens) => {
    const texts = bertBatch(
      range(WINDOWS * QUARTERS).map((i) =>
        Int32Array.from(range(tokens - i), () => random.below(CONFIG.vocab_size)),
      ),
    )
    const sizes = { batch: WINDOWS, tokens }
    // Zeros and ones serve as masks and as values alike.
    const drawn = inputs.map(({ name, shape }) => {
      const length = resolveShape(shape, sizes).reduce((a, b) => a * b, 1)
      return [name, Float32Array.from({ length }, () => random.below(2))] as const
    })
    return { sizes, ids: texts.ids, inputs: { ...Object.fromEntries(drawn), ...texts.inputs } }
  })
  return { weights, batches }
}

/** The largest difference between two steps' outputs, against the largest of them. NaN counts as infinite. */
export function disagreement(found: Outputs, wanted: Outputs): number {
  const floor = 1e-3 * max(Object.values(wanted), (values) => max(values, Math.abs))!
  const shares = Object.entries(wanted).map(([name, values]) => {
    const gaps = values.map((value, i) => Math.abs(value - found[name]?.[i]))
    return gaps.some(Number.isNaN) ? Infinity : max(gaps)! / Math.max(floor, max(values, Math.abs)!)
  })
  return max(shares)!
}

/** Takes a few training steps on the processor, and on each of the `others`, which must agree with it. */
export async function tryDevices(
  others: Device[],
  threads: number,
  before?: (device: Device) => void,
): Promise<Trial[]> {
  const { weights, batches } = await randomWork()
  async function step(device: Device) {
    before?.(device)
    const training = { model, weights: copyWeights(weights), dropout: 0, shareOf: () => 1 }
    await using optimiser = await createOptimiser(training, { device, threads })
    const [first, ...rest] = batches.map((batch, number) => ({
      number,
      batch,
      rate: RATE,
      masks: () => randomStream(number),
    }))
    const moments: Weights = {}
    const losses = await optimiser.run([first], moments)
    // After one step Adam's means are the gradients, scaled. The later losses rest on its update.
    const means = Object.entries(moments).flatMap(([name, { values }]) =>
      name.startsWith('mean:') ? [[name, values.slice()] as const] : [],
    )
    const started = performance.now()
    losses.push(...(await optimiser.run(rest, moments)))
    return {
      outputs: { ...Object.fromEntries(means), losses: Float32Array.from(losses) },
      milliseconds: (performance.now() - started) / rest.length,
    }
  }

  const reference = await step('cpu')
  const trials: Trial[] = [{ device: 'cpu', milliseconds: reference.milliseconds }]
  for (const device of others.filter((one) => one !== 'cpu')) {
    const { platforms, needs } = DEVICES[device]
    if (!platforms.includes(process.platform)) {
      trials.push({ device, fault: 'It does not exist on this operating system.' })
      continue
    }
    try {
      const { outputs, milliseconds } = await step(device)
      const difference = disagreement(outputs, reference.outputs)
      trials.push(
        difference < TOLERANCE
          ? { device, milliseconds, difference }
          : {
              device,
              difference,
              fault: `Its results differ from the processor’s, so it is not used. ${needs}`,
            },
      )
    } catch (error) {
      trials.push({
        device,
        fault: `It did not start. ${needs} The library said: ${(error as Error).message.trim().split('. ').at(-1)}`,
      })
    }
  }
  return trials
}
