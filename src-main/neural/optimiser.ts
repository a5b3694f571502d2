import type { Random } from '../stats/random'
import { adamStep } from './adam'
import { withFallback, type Runner, type Runtime } from './device'
import { deviceDescent } from './device-descent'
import type { Batch, Model, Weights } from './model'
import { compile } from './program'

export interface Training {
  model: Model
  weights: Weights
  dropout: number

  /** A weight's share of the rate. */
  shareOf(weight: string): number
}

export interface Step {
  /** From 0. */
  number: number
  batch: Batch
  rate: number
  /** The stream of its dropout masks, from its start. */
  masks(): Random
}

/** Takes steps in place, and gives their losses. */
export type Descender = Runner<[steps: Step[], moments: Weights], number[]>

export interface Optimiser extends Descender, AsyncDisposable {
  /** How many steps are best taken at once. */
  stride: number
}

// Often enough for progress and Cancel, and seldom enough that copying the weights costs little.
const DEVICE_STRIDE = 20

export async function createOptimiser(training: Training, runtime: Runtime): Promise<Optimiser> {
  const isPacked = ({ device }: Runtime) => device !== 'cpu' && device !== 'tensorflow'
  return {
    stride: isPacked(runtime) ? DEVICE_STRIDE : 1,
    ...(await withFallback(runtime, (on) =>
      (isPacked(on) ? deviceDescent : hostDescent)(training, { ...on, onFailure: undefined }),
    )),
  }
}

/** The gradients come back after each step, and Adam is a loop over them. */
async function hostDescent(
  { model, weights, dropout, shareOf }: Training,
  runtime: Runtime,
): Promise<Descender> {
  const program = await compile(model, weights, runtime, { gradients: true, dropout })
  return {
    async run(steps, moments) {
      const losses = []
      for (const { number, batch, rate, masks } of steps) {
        const outputs = await program.run(batch, masks())
        adamStep(
          weights,
          moments,
          { outputs, ids: batch.ids },
          number + 1,
          (name) => rate * shareOf(name),
        )
        losses.push(outputs.loss[0])
      }
      return losses
    },
    release: async () => program[Symbol.asyncDispose](),
  }
}
