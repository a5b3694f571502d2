import { median } from 'simple-statistics'
import { entropy, range } from '../stats/arrays'
import { isFundamental, type Choice } from './reward'

import type { Candidate } from './timeline'

/** How firmly a quarter's article was chosen. With one article there was no choice to measure. */
export interface Strength {
  /** One less the policy's normalised entropy. The greedy rule has none. */
  decisiveness: number | null
  /** The median article's RMSE less the chosen one's, over the median. */
  rmseMargin: number | null
  /** One less the normalised entropy of the chosen article's class probabilities. */
  classSharpness: number
  classShares: number[]
  /** Of all articles, so noise is what they leave. Empty without topics. */
  topicShares: number[]
}

const concentration = (probabilities: number[]) =>
  1 - entropy(probabilities) / Math.log(probabilities.length)

// An RMSE over the first few quarters is mostly chance.
const MIN_QUARTERS = 8

export function strengthOf(
  { candidates, path }: Choice,
  chosen: number,
  topics: number,
  policy?: number[],
): Strength {
  const typical = median(candidates.map(({ rmse }) => rmse))
  const shareOf = (counts: (one: Candidate) => boolean) =>
    candidates.filter(counts).length / candidates.length
  const hadChoice = candidates.length > 1
  return {
    decisiveness: policy && hadChoice ? concentration(policy) : null,
    rmseMargin:
      hadChoice && typical > 0 && path.length >= MIN_QUARTERS
        ? 1 - candidates[chosen].rmse / typical
        : null,
    classSharpness: concentration(candidates[chosen].probabilities),
    classShares: candidates[0].probabilities.map((_, c) => shareOf((one) => one.class === c)),
    topicShares: range(topics).map((topic) =>
      shareOf((one) => isFundamental(one) && one.topic === topic),
    ),
  }
}
