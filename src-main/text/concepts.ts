import { range } from '../stats/arrays'
import type { Lexicon } from './lexicon'
import { createScanner, type Scan } from './word-scanner'
import { searchable, wordsOf } from './words'

/** A concept named like `market_mentions` counts the phrase, and does not score its tone. */
const COUNTED = /_mentions$/

export const conceptWords = (name: string) => wordsOf(name.replace(COUNTED, ''))

/** Sums over articles of equation 2, one entry a concept. */
export interface ConceptTotals {
  articles: number
  /** How many words of the list the articles hold, anywhere. */
  toneWords: number
  sentiment: number[]
  uncertainty: number[]
}

export interface Passage {
  /** This mention's share of the month's total. */
  score: number
  pieces: { text: string; kind?: 'concept' | 'positive' | 'negative' }[]
}

export interface ConceptScorer {
  total(texts: string[]): ConceptTotals
  /** Each mention of a concept in a text, with the window around it. */
  passages(text: string, concept: number): Passage[]
}

/** Equations 1 to 3: the tone of the `reach` words on either side of each mention of a concept. */
export function createConceptScorer(
  concepts: string[],
  lexicon: Lexicon,
  reach: number,
): ConceptScorer {
  const phrases = concepts.map(conceptWords)
  const vocabulary = [
    ...new Set([
      ...phrases.flat(),
      ...lexicon.positive,
      ...lexicon.negative,
      ...lexicon.uncertainty,
    ]),
  ]
  const idOf = new Map(vocabulary.map((word, index) => [word, index + 1]))
  const [tone, doubt] = [0, 0].map(() => new Int8Array(vocabulary.length + 1))
  for (const word of new Set(lexicon.positive)) tone[idOf.get(word)!]++
  for (const word of new Set(lexicon.negative)) tone[idOf.get(word)!]--
  for (const word of lexicon.uncertainty) doubt[idOf.get(word)!] = 1

  const spellings = phrases.map((words) => words.map((word) => idOf.get(word)!))
  const startingWith = range(vocabulary.length + 1).map((id) =>
    range(concepts.length).filter((c) => spellings[c][0] === id),
  )
  const counted = concepts.map((name) => COUNTED.test(name))
  const scan = createScanner(vocabulary)

  function forEachMention(
    { count, ids }: Scan,
    visit: (concept: number, start: number, end: number) => void,
  ) {
    for (let start = 0; start < count; start++) {
      if (ids[start] === 0) continue
      for (const concept of startingWith[ids[start]]) {
        const spelling = spellings[concept]
        let end = start + 1
        while (end < count && ids[end] === spelling[end - start]) end++
        if (end - start === spelling.length) visit(concept, start, end)
      }
    }
  }

  function around(values: Int8Array, { count, ids }: Scan, start: number, end: number): number {
    let total = 0
    for (let i = Math.max(0, start - reach); i < start; i++) total += values[ids[i]]
    for (let i = end, stop = Math.min(count, end + reach); i < stop; i++) total += values[ids[i]]
    return total
  }

  return {
    total(texts) {
      const [sentiment, uncertainty] = [0, 0].map(() => concepts.map(() => 0))
      // Whole numbers within an article, so that tones that cancel leave exactly zero.
      const [rawTone, rawDoubt] = [0, 0].map(() => new Int32Array(concepts.length))
      let toneWords = 0
      for (const text of texts) {
        const words = scan(text)
        for (let i = 0; i < words.count; i++) toneWords += tone[words.ids[i]] & 1
        forEachMention(words, (concept, start, end) => {
          rawTone[concept] += counted[concept] ? 1 : around(tone, words, start, end)
          rawDoubt[concept] += around(doubt, words, start, end)
        })
        for (let c = 0; c < concepts.length; c++) {
          if (rawTone[c] !== 0) sentiment[c] += rawTone[c] / words.count
          if (rawDoubt[c] !== 0) uncertainty[c] += rawDoubt[c] / words.count
          rawTone[c] = rawDoubt[c] = 0
        }
      }
      return { articles: texts.length, toneWords, sentiment, uncertainty }
    },

    passages(text, wanted) {
      const words = scan(text)
      const { count, ids, edges } = words
      // A few letters grow when they are lower-cased, and then the places fit only that form.
      const shown = searchable(text).length === text.length ? text : searchable(text)
      const found: Passage[] = []
      forEachMention(words, (concept, start, end) => {
        if (concept !== wanted) return
        const [from, to] = [Math.max(0, start - reach), Math.min(count, end + reach)]
        const pieces = range(to - from, from).flatMap((i): Passage['pieces'] => {
          const sign = counted[concept] ? 0 : tone[ids[i]]
          const kind =
            i >= start && i < end
              ? 'concept'
              : sign > 0
                ? 'positive'
                : sign < 0
                  ? 'negative'
                  : undefined
          const gap = i + 1 < to ? shown.slice(edges[2 * i + 1], edges[2 * i + 2]) : ''
          return [{ text: shown.slice(edges[2 * i], edges[2 * i + 1]), kind }, { text: gap }]
        })
        found.push({
          score: (counted[concept] ? 1 : around(tone, words, start, end)) / count,
          pieces,
        })
      })
      return found
    },
  }
}

/** Positive less negative words over all of the texts' words. Null if they have none. */
export function netTone({ positive, negative }: Lexicon): (texts: string[]) => number | null {
  const vocabulary = [...new Set([...positive, ...negative])]
  const [good, bad] = [new Set(positive), new Set(negative)]
  const tone = Int8Array.from(
    ['', ...vocabulary],
    (word) => Number(good.has(word)) - Number(bad.has(word)),
  )
  const scan = createScanner(vocabulary)
  return (texts) => {
    let [net, words] = [0, 0]
    for (const text of texts) {
      const { count, ids } = scan(text)
      for (let i = 0; i < count; i++) net += tone[ids[i]]
      words += count
    }
    return words ? net / words : null
  }
}
