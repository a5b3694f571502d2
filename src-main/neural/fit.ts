import { randomStream } from '../stats/random'
import { adamStep } from './adam'
import type { Batch, Weights } from './model'
import type { Program } from './program'
import { assignWeights, copyWeights } from './weights'

/** Where a descent stands. With the weights, it is all that is needed to go on. */
export interface Descent {
  step: number
  moments: Weights
  best: Weights
  bestLoss: number | null
  roundsSinceBest: number
  /** The training loss summed since the last validation. */
  recentLoss: number
}

export function startDescent(): Descent {
  return { step: 0, moments: {}, best: {}, bestLoss: null, roundsSinceBest: 0, recentLoss: 0 }
}

export interface Schedule {
  /** Names the stream of dropout masks. */
  seed: string
  steps: number
  batchAt(step: number): Batch
  rateAt(step: number, weight: string): number
  validateEvery: number
  validate(): Promise<number>
  /** Stop after this many validations without improvement, and keep the best weights. */
  patience?: number
  /** The step at which the rate next falls. A descent that stalls goes on from there. */
  nextFallAfter?(step: number): number
}

export interface Losses {
  step: number
  training: number
  validation: number
}

/**
 * Adam with early stopping. A step's batch and masks depend only on its number, so a descent that
 * is saved in `afterStep` and resumed ends on the same weights.
 */
export async function fit(
  program: Program,
  weights: Weights,
  descent: Descent,
  schedule: Schedule,
  afterStep: (losses?: Losses) => Promise<void>,
): Promise<void> {
  const { steps, validateEvery, patience } = schedule
  const keepIfBest = (loss: number) => {
    descent.roundsSinceBest++
    if (patience === undefined || (descent.bestLoss !== null && loss >= descent.bestLoss)) return
    Object.assign(descent, { best: copyWeights(weights), bestLoss: loss, roundsSinceBest: 0 })
  }
  // The starting weights compete too, so a descent cannot make matters worse.
  if (descent.step === 0 && patience !== undefined) keepIfBest(await schedule.validate())

  while (descent.step < steps && descent.roundsSinceBest < (patience ?? Infinity)) {
    const { step } = descent
    const batch = schedule.batchAt(step)
    const outputs = await program.run(batch, randomStream(schedule.seed, 'dropout', step))
    if (!Number.isFinite(outputs.loss[0])) {
      throw new Error('Training diverged. Lower narrater.learningRate and narrater.encoderRate.')
    }
    const rateOf = (name: string) => schedule.rateAt(step, name)
    adamStep(weights, descent.moments, { outputs, ids: batch.ids }, ++descent.step, rateOf)
    descent.recentLoss += outputs.loss[0]

    let losses: Losses | undefined
    if (descent.step % validateEvery === 0 || descent.step === steps) {
      const training = descent.recentLoss / ((step % validateEvery) + 1)
      losses = { step: descent.step, training, validation: await schedule.validate() }
      descent.recentLoss = 0
      keepIfBest(losses.validation)
    }
    if (descent.roundsSinceBest === patience && schedule.nextFallAfter) {
      const fall = Math.ceil(schedule.nextFallAfter(step) / validateEvery) * validateEvery
      if (fall < steps) Object.assign(descent, { step: fall, roundsSinceBest: 0 })
    }
    await afterStep(losses)
  }
  assignWeights(weights, descent.best)
}
