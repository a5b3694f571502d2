import { mean, quantile } from 'simple-statistics'
import { argmax, cosine, dot, type Numbers } from '../stats/arrays'
import { standardised } from '../stats/moments'
import { wordsOf } from './words'

export interface Classified {
  /** An anchor's or a keyword list's index. Noise comes after them. */
  class: number
  /** Higher for a text that is further from being given another class. */
  clarity: number
  /** The distance from the nearest anchor's threshold. */
  margin?: number
}

export interface Label extends Classified {
  sentiment: number
  /** All that the labeller saw in the text, for the encoder to learn from. */
  profile: Float32Array
  /** The class is a person's. */
  audited?: boolean
}

/** For each class but noise, a number for each text. */
export type Evidence = number[][]

export function nearnessTo(anchor: Numbers, vectors: Float32Array[]): number[] {
  return vectors.map((vector) => cosine(vector, anchor))
}

/** Appendix B.2: the nearest anchor's class, if the text is among the closest to that anchor. */
export function classifyByAnchors(nearness: Evidence, percentile: number): Classified[] {
  const thresholds = nearness.map((similarities) => quantile(similarities, percentile / 100))
  return nearness[0].map((_, text) => {
    const similarities = nearness.map((column) => column[text])
    const [top, second = -1] = similarities.toSorted((a, b) => b - a)
    const nearest = similarities.indexOf(top)
    const isFundamental = top >= thresholds[nearest] && top > second
    return {
      class: isFundamental ? nearest : nearness.length,
      clarity: isFundamental
        ? top - second
        : Math.min(...thresholds.map((limit, c) => limit - similarities[c])),
      margin: Math.abs(top - thresholds[nearest]),
    }
  })
}

/** A text's words as keywords are matched against them. */
export const spaced = (words: string[]) => ` ${words.join(' ')} `

/** One for each `spaced` text that has any of the keywords. */
export function keywordHits(keywords: string[], texts: string[]): number[] {
  const patterns = keywords.flatMap((keyword) => {
    const words = wordsOf(keyword)
    return words.length ? ` ${words.join(' ')}${keyword.endsWith('*') ? '' : ' '}` : []
  })
  // Words are letters and digits, so none needs escaping.
  const anyOf = new RegExp(patterns.join('|') || '$^')
  return texts.map((text) => Number(anyOf.test(text)))
}

/** The Boolean rule: a text belongs to a class if it has that class's keywords and no other's. */
export function classifyByKeywords(hits: Evidence): Classified[] {
  return hits[0].map((_, text) => {
    const found = hits.flatMap((column, index) => (column[text] ? [index] : []))
    return { class: found.length === 1 ? found[0] : hits.length, clarity: 0 }
  })
}

/** Appendix B.4: the topic that a text is nearest, once each topic's evidence is put on the same scale. */
export function nearestTopics(evidence: Evidence): number[] {
  const scaled = evidence.map(standardised)
  return scaled[0].map((_, text) => argmax(scaled.map((column) => column[text])))
}

/** How many of the keywords each `spaced` text has. */
export function keywordCounts(keywords: string[], texts: string[]): number[] {
  const hits = keywords.map((keyword) => keywordHits([keyword], texts))
  return texts.map((_, text) => hits.reduce((count, column) => count + column[text], 0))
}

/** Each text's standardised evidence, and then its embedding if it has one. */
export function profilesOf(evidence: Evidence, vectors?: Float32Array[]): Float32Array[] {
  const scaled = evidence.map(standardised)
  const meanings = vectors && centred(vectors)
  return scaled[0].map((_, text) => {
    const profile = new Float32Array(scaled.length + (meanings?.[text].length ?? 0))
    profile.set(scaled.map((column) => column[text]))
    if (meanings) profile.set(meanings[text], scaled.length)
    return profile
  })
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
