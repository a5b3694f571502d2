import { mean, quantile } from 'simple-statistics'
import { cosine, dot, type Numbers } from '../stats/arrays'
import { standardised } from '../stats/moments'
import { NOISE } from './classes'
import { wordsOf } from './words'

export interface Classified {
  /** An index into `CLASSES`. */
  class: number
  /** Higher for a text that is further from being given another class. */
  clarity: number
  /** All that the labeller saw in the text, for the encoder to learn from. */
  profile: Float32Array
}

export interface Label extends Classified {
  sentiment: number
}

/** Appendix B.2: the nearest anchor's class, if the text is among the closest to that anchor. */
export function classifyByAnchors(
  vectors: Float32Array[],
  anchors: Numbers[],
  percentile: number,
): Classified[] {
  const byAnchor = anchors.map((anchor) => vectors.map((vector) => cosine(vector, anchor)))
  const thresholds = byAnchor.map((similarities) => quantile(similarities, percentile / 100))
  const closeness = standardisedRows(byAnchor)
  const meanings = centred(vectors)
  return vectors.map((_, text) => {
    const similarities = byAnchor.map((column) => column[text])
    const [top, second] = similarities.toSorted((a, b) => b - a)
    const nearest = similarities.indexOf(top)
    const isFundamental = top >= thresholds[nearest] && top > second
    return {
      class: isFundamental ? nearest : NOISE,
      clarity: isFundamental
        ? top - second
        : Math.min(...thresholds.map((limit, c) => limit - similarities[c])),
      profile: Float32Array.of(...closeness[text], ...meanings[text]),
    }
  })
}

/** The Boolean rule: a text belongs to a class if it has that class's keywords and no other's. */
export function classifyByKeywords(texts: string[][], keywordLists: string[][]): Classified[] {
  const spaced = texts.map((words) => ` ${words.join(' ')} `)
  const byList = keywordLists.map((keywords) => {
    const patterns = keywords.map((keyword) => {
      return ` ${wordsOf(keyword).join(' ')}${keyword.endsWith('*') ? '' : ' '}`
    })
    return spaced.map((text) => Number(patterns.some((pattern) => text.includes(pattern))))
  })
  return standardisedRows(byList).map((profile, text) => {
    const found = byList.flatMap((hits, index) => (hits[text] ? [index] : []))
    return {
      class: found.length === 1 ? found[0] : NOISE,
      clarity: 0,
      profile: Float32Array.from(profile),
    }
  })
}

function standardisedRows(columns: number[][]): number[][] {
  const scaled = columns.map(standardised)
  return scaled[0].map((_, row) => scaled.map((column) => column[row]))
}

// How much a text's whole embedding counts in its profile. Each anchor's closeness counts one.
const EMBEDDING_VARIANCE = 20

/** Directions less their mean, scaled to a fixed total variance. */
function centred(vectors: Float32Array[]): Float32Array[] {
  const directions = vectors.map((vector) => {
    const length = Math.sqrt(dot(vector, vector))
    return vector.map((value) => value / length)
  })
  const centre = directions[0].map((_, i) => mean(directions.map((direction) => direction[i])))
  const scale = Math.sqrt(EMBEDDING_VARIANCE / (1 - dot(centre, centre)))
  return directions.map((direction) => direction.map((value, i) => scale * (value - centre[i])))
}
