import { cosine, type Numbers } from '../stats/arrays'
import { standardised } from '../stats/moments'

import { valences } from './valence'
import { contentOf, openingWords, wordsOf } from './words'

// News puts its point first, so the word at this place counts half as much as the first.
const HALF_WEIGHT_WORD = 30

/** The weighted mean valence of an article's title and opening. */
export function wordListTone(article: { title: string; text: string }, tokens: number): number {
  const title = article.text ? wordsOf(article.title) : []
  let [total, weights] = [0, 0]
  valences([...title, ...openingWords(contentOf(article), tokens)]).forEach((value, place) => {
    const weight = 1 / (1 + place / HALF_WEIGHT_WORD)
    total += weight * value
    weights += weight
  })
  return total / (weights || 1)
}

export function anchorGap(vector: Numbers, positive: Numbers, negative: Numbers): number {
  return cosine(vector, positive) - cosine(vector, negative)
}

/**
 * Sentiment in (-1, 1) from a weighted blend of scores. Each score and their blend are standardised
 * over the texts given, since a gap between two cosines would use little of the range.
 */
export function blendSentiment(scorers: { scores: number[]; weight: number }[]): number[] {
  const columns = scorers.map(({ scores }) => standardised(scores))
  const blend = columns[0].map((_, text) => {
    return scorers.reduce((total, { weight }, i) => total + weight * columns[i][text], 0)
  })
  return standardised(blend).map(Math.tanh)
}
