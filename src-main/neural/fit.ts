import { randomStream } from '../stats/random'
import { range } from '../stats/arrays'
import type { Runtime } from './device'
import type { Batch, Weights } from './model'
import { createOptimiser, type Training } from './optimiser'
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
  rateAt(step: number): number
  shareOf?: Training['shareOf']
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
  { model, weights, dropout, runtime }: Omit<Training, 'shareOf'> & { runtime: Runtime },
  descent: Descent,
  schedule: Schedule,
  afterStep: (losses?: Losses) => Promise<void>,
): Promise<void> {
  const { steps, validateEvery, patience, shareOf = () => 1 } = schedule
  await using optimiser = await createOptimiser({ model, weights, dropout, shareOf }, runtime)
  const keepIfBest = (loss: number) => {
    descent.roundsSinceBest++
    if (patience === undefined || (descent.bestLoss !== null && loss >= descent.bestLoss)) return
    Object.assign(descent, { best: copyWeights(weights), bestLoss: loss, roundsSinceBest: 0 })
  }
  // The starting weights compete too, so a descent cannot make matters worse.
  if (descent.step === 0 && patience !== undefined) keepIfBest(await schedule.validate())

  while (descent.step < steps && descent.roundsSinceBest < (patience ?? Infinity)) {
    const count = Math.min(
      optimiser.stride,
      steps - descent.step,
      validateEvery - (descent.step % validateEvery),
    )
    const stride = range(count, descent.step).map((number) => ({
      number,
      batch: schedule.batchAt(number),
      rate: schedule.rateAt(number),
      masks: () => randomStream(schedule.seed, 'dropout', number),
    }))
    for (const loss of await optimiser.run(stride, descent.moments)) descent.recentLoss += loss
    if (!Number.isFinite(descent.recentLoss))
      throw new Error('Training diverged. Lower narrater.learningRate and narrater.encoderRate.')
    descent.step += count
    const step = descent.step - 1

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
