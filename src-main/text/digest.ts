import { greatest, sum } from 'd3-array'
import type { CloudWord } from './cloud'
import { wordsOf } from './words'

export interface KeySentence {
  id: string
  date: string
  sentence: string
  /** Its article's, within its quarter. */
  probability: number
}

const SAID_ALREADY = 0.25
const MAX_OVERLAP = 0.5

/**
 * A few sentences that together say most of a cloud's words, from probable articles, in order of
 * date. A word counts for less once it has been said, and a rewording is never taken.
 */
export function digestSentences<T extends KeySentence>(
  sentences: T[],
  cloud: CloudWord[],
  count: number,
): T[] {
  const worth = new Map<string, number>()
  for (const { forms, weight } of cloud)
    for (const word of new Set(forms.flatMap(wordsOf)))
      worth.set(word, Math.max(weight, worth.get(word) ?? 0))

  let left = sentences.map((source) => ({ source, words: [...new Set(wordsOf(source.sentence))] }))
  const chosen: T[] = []
  while (left.length && chosen.length < count) {
    const best = greatest(
      left,
      ({ source, words }) =>
        sum(words, (word) => worth.get(word)) * Math.sqrt(source.probability / words.length) || 0,
    )!
    chosen.push(best.source)
    for (const word of best.words) worth.set(word, SAID_ALREADY * (worth.get(word) ?? 0))
    left = left.filter(({ source, words }) => {
      const shared = words.filter((word) => best.words.includes(word)).length
      return (
        source.id !== best.source.id &&
        shared <= MAX_OVERLAP * Math.min(words.length, best.words.length)
      )
    })
  }
  return chosen.sort((a, b) => a.date.localeCompare(b.date))
}
