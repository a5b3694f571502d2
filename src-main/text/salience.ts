import { bisectLeft } from 'd3-array'
import { mean } from 'simple-statistics'
import { wordsOf } from './words'

/** The words that a text uses, by their places in a vocabulary, and one plus the log of each count. */
interface Terms {
  places: Int32Array
  weights: Float32Array
}

/** A quarter's texts as word counts. */
export interface CountedTexts {
  vocabulary: Map<string, number>
  /** How many texts use each word. */
  frequencies: number[]
  texts: Terms[]
}

/** Numbers are left out: a year is new every year, and tells no story. */
const isNumber = (word: string) => word[0] >= '0' && word[0] <= '9'

export function countTexts(texts: string[]): CountedTexts {
  const vocabulary = new Map<string, number>()
  const [frequencies, counts]: number[][] = [[], []]
  const counted = texts.map((text) => {
    const used: number[] = []
    for (const word of wordsOf(text)) {
      let place = vocabulary.get(word)
      if (place === undefined) {
        if (isNumber(word)) continue
        vocabulary.set(word, (place = vocabulary.size))
        frequencies[place] = counts[place] = 0
      }
      if (counts[place]++ === 0) used.push(place)
    }
    const weights = new Float32Array(used.length)
    used.forEach((place, i) => {
      weights[i] = 1 + Math.log(counts[place])
      counts[place] = 0
      frequencies[place]++
    })
    return { places: new Int32Array(used), weights }
  })
  return { vocabulary, frequencies, texts: counted }
}

/** What sets a quarter's words apart from the earlier quarters'. */
export interface Comparison {
  /** Sorted. The next three follow their order. */
  words: string[]
  rarity: Float32Array
  /** The quarter's TF-IDF centroid, less that of the earlier quarters. */
  direction: Float32Array
  /** The log of how many times more of the quarter's texts use the word than the earlier ones did. */
  novelty: Float32Array
  /** For each text, how far it points in that direction. */
  salience: Float32Array
}

// In articles. It keeps a word that one or two of them use from looking like news.
const NOVELTY_SMOOTHING = 2
// A story that lasts for years, or a corpus's first, still has words.
const NOVELTY_FLOOR = 0.02

/** A word's entry among values that follow a vocabulary, or zero. */
function entryOf(
  word: string,
  vocabulary: Pick<Map<string, number>, 'get'>,
  values: ArrayLike<number>,
): number {
  const place = vocabulary.get(word)
  return place === undefined ? 0 : values[place]
}

const usesOf = ({ vocabulary, frequencies }: CountedTexts, word: string) =>
  entryOf(word, vocabulary, frequencies)

function lengthOf({ places, weights }: Terms, rarity: Float32Array): number {
  let squares = 0
  for (let i = 0; i < places.length; i++) squares += (weights[i] * rarity[places[i]]) ** 2
  return Math.sqrt(squares || 1)
}

function projection(terms: Terms, rarity: Float32Array, direction: Float32Array): number {
  const { places, weights } = terms
  let total = 0
  for (let i = 0; i < places.length; i++)
    total += weights[i] * rarity[places[i]] * direction[places[i]]
  return total / lengthOf(terms, rarity)
}

function centroidOf(texts: Terms[], rarity: Float32Array): Float64Array {
  const centroid = new Float64Array(rarity.length)
  for (const terms of texts) {
    const { places, weights } = terms
    const share = 1 / (texts.length * lengthOf(terms, rarity))
    for (let i = 0; i < places.length; i++)
      centroid[places[i]] += share * weights[i] * rarity[places[i]]
  }
  return centroid
}

/**
 * The same quarters of past years cancel what merely comes with the season. Word weights come from
 * these quarters alone, so later news cannot change them.
 */
export function compareQuarters(current: CountedTexts, earlier: CountedTexts[]): Comparison {
  const quarters = [current, ...earlier]
  const total = quarters.reduce((count, { texts }) => count + texts.length, 0)
  const rarities = quarters.map((quarter) => {
    const uses = [...quarter.frequencies]
    for (const other of quarters)
      if (other !== quarter)
        quarter.vocabulary.forEach((place, word) => (uses[place] += usesOf(other, word)))
    return new Float32Array(uses.map((count) => Math.log((1 + total) / count)))
  })
  const [own, ...past] = quarters.map(({ texts }, i) => centroidOf(texts, rarities[i]))
  const [words, rarity] = [[...current.vocabulary.keys()], rarities[0]]
  const direction = Float32Array.from(words, (word, place) =>
    earlier.reduce(
      (gap, { vocabulary }, i) => gap - entryOf(word, vocabulary, past[i]) / earlier.length,
      own[place],
    ),
  )
  const novelty = Float32Array.from(words, (word, place) => {
    const uses = current.frequencies[place]
    const shares = earlier.map((quarter) => usesOf(quarter, word) / quarter.texts.length)
    const expected = shares.length ? current.texts.length * mean(shares) : uses
    return Math.max(0, Math.log((uses + NOVELTY_SMOOTHING) / (expected + NOVELTY_SMOOTHING)))
  })
  const salience = Float32Array.from(current.texts, (terms) => projection(terms, rarity, direction))
  const places = words.sort().map((word) => current.vocabulary.get(word)!)
  const sorted = (values: Float32Array) => values.map((_, i) => values[places[i]])
  return {
    words,
    rarity: sorted(rarity),
    direction: sorted(direction),
    novelty: sorted(novelty),
    salience,
  }
}

/** A comparison's verdict on any word, and on any passage of the quarter. */
export function judgeBy({ words, rarity, direction, novelty }: Comparison) {
  // Few of a quarter's words are ever asked for, too few to pay for a map of them all.
  const places = new Map<string, number | undefined>()
  const vocabulary = {
    get(word: string) {
      if (!places.has(word)) {
        const place = bisectLeft(words, word)
        places.set(word, words[place] === word ? place : undefined)
      }
      return places.get(word)
    },
  }
  return {
    novelty: (word: string) => NOVELTY_FLOOR + entryOf(word, vocabulary, novelty),
    salienceOf(passage: string): number {
      const counted = countTexts([passage])
      const [rarities, directions] = [rarity, direction].map((values) =>
        Float32Array.from(counted.vocabulary.keys(), (word) => entryOf(word, vocabulary, values)),
      )
      return projection(counted.texts[0], rarities, directions)
    },
  }
}
