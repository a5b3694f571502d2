import { dot } from '../stats/arrays'
import { standardised } from '../stats/moments'

import type { Candidate, Told } from './timeline'

export const TERMS = [
  'fit',
  'consensus',
  'salience',
  'fundamental',
  'prior',
  'persistence',
] as const
export type RewardWeights = Record<(typeof TERMS)[number], number>

/** A quarter's choice: the articles on offer, and all that a reward may look at. */
export interface Choice {
  path: Told[]
  vectors: Float32Array[]
  candidates: Candidate[]
  consensus: number
  salience: number[]
  /** Each article's likeness to the quarter's narrative prior, if it has one. */
  prior?: number[]
}

export const isFundamental = (candidate: Candidate) =>
  candidate.class < candidate.components.length - 1

const fitOf = ({ candidates }: Choice) => candidates.map(({ rmse }) => -rmse)
const consensusOf = ({ candidates, consensus }: Choice) =>
  candidates.map(({ sentiment }) => -Math.abs(sentiment - consensus))

/** The greedy rule's reward for each article. With weight on fit alone it is equation 16. */
export function greedyRewards(
  choice: Choice,
  weights: Omit<RewardWeights, 'prior' | 'persistence'>,
): number[] {
  const [fit, consensus, salience] = [fitOf(choice), consensusOf(choice), choice.salience].map(
    standardised,
  )
  return choice.candidates.map(
    (candidate, i) =>
      weights.fit * fit[i] +
      weights.consensus * consensus[i] +
      weights.salience * salience[i] +
      weights.fundamental * Number(isFundamental(candidate)),
  )
}

const FUND_SCALE = 0.5
const PERSISTENCE_QUARTERS = 4

/** FUND in appendix D.2. */
export function fundamentalness({ probabilities }: Pick<Candidate, 'probabilities'>): number {
  return 1 / (1 + Math.exp(-(1 - 2 * probabilities.at(-1)!) / FUND_SCALE))
}

/** PER, before its gate: the mean cosine to the last quarters' texts. One without text counts zero. */
export function persistence(earlier: (Float32Array | undefined)[]) {
  const recent = earlier.slice(-PERSISTENCE_QUARTERS).filter((text) => text !== undefined)
  if (recent.length === 0) return () => 0
  // A mean of cosines is one product, with the mean of the directions.
  const direction = new Float32Array(recent[0].length)
  for (const text of recent) {
    const share = 1 / (PERSISTENCE_QUARTERS * Math.sqrt(dot(text, text)))
    for (let i = 0; i < text.length; i++) direction[i] += share * text[i]
  }
  return (vector: Float32Array) => dot(vector, direction) / Math.sqrt(dot(vector, vector))
}

/** NPRIOR: the ROUGE-1 F-score of two texts' words. */
export function rouge(words: string[], reference: string[]): number {
  const left = new Map<string, number>()
  for (const word of reference) left.set(word, (left.get(word) ?? 0) + 1)
  const shared = words.filter((word) => left.get(word) && left.set(word, left.get(word)! - 1))
  return (2 * shared.length) / (words.length + reference.length || 1)
}

// Among thousands of headlines a few lie ten deviations out, and would take all of the probability.
const MAX_SDS = 3

/**
 * The terms of equation 12 and the standard protocol's two, in the order of `TERMS`, for each
 * article. Those without a scale of their own may be standardised within the quarter.
 */
export function rewardTerms(choice: Choice, isScaled: boolean): number[][] {
  const scale = (values: number[]) => (isScaled ? standardised(values) : values)
  const bound = (value: number) => (isScaled ? Math.max(-MAX_SDS, Math.min(MAX_SDS, value)) : value)
  const [fit, consensus, salience] = [fitOf(choice), consensusOf(choice), choice.salience].map(
    (values) => scale(values).map(bound),
  )
  const prior = choice.prior && scale(choice.prior)
  const persistenceOf = persistence(choice.path.map(({ row }) => row.text))
  return choice.candidates.map((candidate, i) => {
    const fundamental = fundamentalness(candidate)
    const gated = fundamental * persistenceOf(choice.vectors[i])
    return [fit[i], consensus[i], salience[i], fundamental, prior?.[i] ?? 0, gated]
  })
}

export function weighted(terms: number[][], weights: RewardWeights): number[] {
  const inOrder = TERMS.map((term) => weights[term])
  return terms.map((row) => dot(row, inOrder))
}

/** Section 6.2's three versions, by the terms that each keeps. */
export const PRESETS = {
  full: TERMS,
  rmse: ['fit'],
  'rmse-prior': ['fit', 'prior'],
} as const
export type Preset = keyof typeof PRESETS

export function presetWeights(weights: RewardWeights, preset: Preset): RewardWeights {
  const kept: readonly string[] = PRESETS[preset]
  return Object.fromEntries(
    TERMS.map((term) => [term, kept.includes(term) ? weights[term] : 0]),
  ) as RewardWeights
}
