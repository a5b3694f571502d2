import type { Permutations } from '../../narrater/examiner'
import type { MainScores } from '../../narrater/validation'
import { defineStep } from '../step'
import { MIXED_SETTINGS, monthlyLacks, trainingMonths } from './mixed'

export interface Ablated {
  name: string
  seen: MainScores
  unseen: MainScores
  seconds: number
}

export interface Simulated {
  name: string
  /** On economies from all five ways of simulating. */
  onPooled: MainScores
  permutations: Permutations
}

const settingKeys = [...MIXED_SETTINGS, 'lab.quick', 'lab.epochs'] as const
export type ExperimentKeys = (typeof settingKeys)[number]

export const ablationsStep = defineStep<ExperimentKeys, Ablated[]>({
  title: 'Ablations',
  version: 1,
  onRequest: true,
  needs: () => ['train', 'topics'],
  settings: settingKeys,
  data: trainingMonths,
  lacks: monthlyLacks,
  run: async (context) => (await import('../models/experiments')).runAblations(context),
})

export const simulationsStep = defineStep<ExperimentKeys, Simulated[]>({
  title: 'Other simulations',
  version: 1,
  onRequest: true,
  needs: () => ['train'],
  settings: settingKeys,
  data: () => Promise.resolve({}),
  run: async (context) => (await import('../models/experiments')).runSimulations(context),
})

/** Tables 2B and A.2. As in the paper, a ratio below one means that the benchmark does better. */
export function ablationRows(results: Ablated[]) {
  const benchmark = results[0].seen
  return results.map(({ name, seen, unseen, seconds }) => {
    const readsText = name !== 'no-multitask'
    const text = (value: number) => (readsText ? value : null)
    // The other two answer other questions, so only their own scores mean anything.
    const ratio = (value: number | null) => (['topic', 'mixed'].includes(name) ? null : value)
    return {
      ...{
        name,
        seconds,
        accuracy: text(seen.accuracy),
        sentiment: text(seen.sentiment),
        cycle: seen.cycle,
      },
      accuracyRatio: ratio(text(seen.accuracy / benchmark.accuracy)),
      sentimentRatio: ratio(text(benchmark.sentiment / seen.sentiment)),
      cycleRatio: ratio(benchmark.cycle / seen.cycle),
      ...{
        unseenAccuracy: text(unseen.accuracy),
        unseenSentiment: text(unseen.sentiment),
        unseenCycle: unseen.cycle,
      },
    }
  })
}

/** How many times worse `scores` are than `reference`. */
export const worsening = (scores: MainScores, reference: MainScores): MainScores => ({
  accuracy: reference.accuracy / scores.accuracy,
  sentiment: scores.sentiment / reference.sentiment,
  cycle: scores.cycle / reference.cycle,
})

/** Figure 4: for each kind of input, how many times worse each shuffle of it made the scores. */
export const permutationRows = ({ intact, shuffled }: Permutations) =>
  Object.entries(shuffled).map(([input, rounds]) => ({
    input,
    rounds: rounds.map((scores) => worsening(scores, intact)),
  }))
