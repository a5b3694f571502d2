import { mean } from 'simple-statistics'
import { wordsOf } from './words'

type Terms = Map<string, number>

/** A quarter's texts as word counts, with how many texts use each word. */
export interface CountedTexts {
  texts: Terms[]
  frequencies: Terms
}

function add(terms: Terms, word: string, amount: number): void {
  terms.set(word, (terms.get(word) ?? 0) + amount)
}

/** Numbers are left out: a year is new every year, and tells no story. */
function countWords(text: string): Terms {
  const counts: Terms = new Map()
  for (const word of wordsOf(text)) if (!/^\d/.test(word)) add(counts, word, 1)
  return counts
}

export function countTexts(texts: string[]): CountedTexts {
  const counted = texts.map(countWords)
  const frequencies: Terms = new Map()
  for (const counts of counted) for (const word of counts.keys()) add(frequencies, word, 1)
  return { texts: counted, frequencies }
}

// In articles. It keeps a word that one or two of them use from looking like news.
const NOVELTY_SMOOTHING = 2
// A story that lasts for years, or a corpus's first, still has words.
const NOVELTY_FLOOR = 0.02

/** The log of how many times more of the quarter's texts use a word than the `earlier` ones did. */
export function noveltyOf(
  current: CountedTexts,
  earlier: CountedTexts[],
): (word: string) => number {
  return (word) => {
    const uses = current.frequencies.get(word) ?? 0
    const shares = earlier.map(
      ({ frequencies, texts }) => (frequencies.get(word) ?? 0) / texts.length,
    )
    const expected = shares.length ? current.texts.length * mean(shares) : uses
    return (
      NOVELTY_FLOOR +
      Math.max(0, Math.log((uses + NOVELTY_SMOOTHING) / (expected + NOVELTY_SMOOTHING)))
    )
  }
}

export interface Salience {
  /** One score for each of the quarter's texts. */
  scores: number[]
  of(text: string): number
}

/**
 * How far a text's TF-IDF vector points toward what is new in a quarter: its centroid less that of
 * the `earlier` quarters. The same quarters of past years cancel what merely comes with the season.
 * Word weights come from these quarters alone, so later news cannot change them.
 */
export function salienceOf(current: CountedTexts, earlier: CountedTexts[]): Salience {
  const quarters = [current, ...earlier]
  const total = quarters.reduce((count, { texts }) => count + texts.length, 0)
  const rarity: Terms = new Map()
  for (const { frequencies } of quarters)
    frequencies.forEach((count, word) => add(rarity, word, count))
  rarity.forEach((count, word) => rarity.set(word, Math.log((1 + total) / count)))

  const forEachWeight = (counts: Terms, visit: (word: string, weight: number) => void) => {
    const weightOf = (word: string, count: number) =>
      (1 + Math.log(count)) * (rarity.get(word) ?? 0)
    let squares = 0
    counts.forEach((count, word) => (squares += weightOf(word, count) ** 2))
    counts.forEach((count, word) => visit(word, weightOf(word, count) / Math.sqrt(squares || 1)))
  }

  const direction: Terms = new Map()
  for (const quarter of quarters) {
    const share = (quarter === current ? 1 : -1 / earlier.length) / quarter.texts.length
    for (const counts of quarter.texts) {
      forEachWeight(counts, (word, weight) => add(direction, word, share * weight))
    }
  }

  const score = (counts: Terms) => {
    let projection = 0
    forEachWeight(counts, (word, weight) => (projection += weight * (direction.get(word) ?? 0)))
    return projection
  }
  return { scores: current.texts.map(score), of: (text) => score(countWords(text)) }
}
