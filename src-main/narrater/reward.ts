import { standardised } from '../stats/moments'
import { NOISE } from '../text/classes'

export interface RewardWeights {
  fit: number
  consensus: number
  salience: number
  fundamental: number
}

export interface Candidate {
  /** Against GDP over the window's known quarters, with this article as the last text. */
  rmse: number
  class: number
  sentiment: number
  salience: number
}

/**
 * The greedy rule's reward for each of a quarter's articles. With weight on fit alone it is equation
 * 16. Consensus is the nearness of an article's sentiment to the quarter's.
 */
export function rewards(
  candidates: Candidate[],
  quarterSentiment: number,
  weights: RewardWeights,
): number[] {
  const term = (valueOf: (candidate: Candidate) => number) => standardised(candidates.map(valueOf))
  const fit = term(({ rmse }) => -rmse)
  const consensus = term(({ sentiment }) => -Math.abs(sentiment - quarterSentiment))
  const salience = term((candidate) => candidate.salience)
  return candidates.map(
    (candidate, i) =>
      weights.fit * fit[i] +
      weights.consensus * consensus[i] +
      weights.salience * salience[i] +
      weights.fundamental * Number(candidate.class !== NOISE),
  )
}
