import { groups, max, mean, sum } from 'd3-array'
import type { Term } from './terms'
import { wordsOf } from './words'

export interface CloudWord {
  word: string
  weight: number
  /** The ways in which it was written. */
  forms: string[]
}

// Two words are a phrase if the rarer of them is mostly met in it.
const PHRASE_SHARE = 0.5

/**
 * Figure 9. A term weighs the probability of the articles that use it, times its `novelty`, so that
 * the words of every quarter do not drown this one's story.
 */
export function weighTerms(
  articles: { probability: number; terms: Term[] }[],
  novelty: (word: string) => number,
): CloudWord[] {
  const uses = articles.flatMap((article) => article.terms.map((term) => ({ ...term, article })))
  const terms = new Map(
    groups(uses, ({ lemma }) => lemma).map(([lemma, own]) => {
      const users = new Set(own.map(({ article }) => article))
      const forms = [...new Set(own.map(({ form }) => form))].sort()
      return [
        lemma,
        { users, forms, parts: own[0].parts, mass: sum(users, ({ probability }) => probability) },
      ]
    }),
  )
  const masses = new Map([...terms].map(([lemma, { mass }]) => [lemma, mass]))
  for (const [lemma, { users, mass, parts }] of terms) {
    if (!parts) continue
    const isPhrase =
      users.size > 1 && parts.some((part) => mass > PHRASE_SHARE * terms.get(part)!.mass)
    for (const part of isPhrase ? parts : []) masses.set(part, masses.get(part)! - mass)
    if (!isPhrase) masses.delete(lemma)
  }
  return [...masses]
    .map(([word, mass]) => {
      const { forms } = terms.get(word)!
      return { word, forms, weight: mass * mean(forms, (form) => max(wordsOf(form), novelty))! }
    })
    .filter(({ weight }) => weight > 1e-9)
    .sort(byWeight)
}

const byWeight = (a: CloudWord, b: CloudWord) => b.weight - a.weight || (a.word < b.word ? -1 : 1)

/** The cloud of a span of quarters, without the user's stop words. Its weights sum to one. */
export function mergeClouds(clouds: CloudWord[][], stopWords: string[]): CloudWord[] {
  const stopped = stopWords.map((word) => ` ${wordsOf(word).join(' ')} `)
  const isStopped = (text: string) =>
    stopped.some((stop) => ` ${wordsOf(text).join(' ')} `.includes(stop))
  const merged = groups(clouds.flat(), ({ word }) => word)
    .map(([word, own]) => ({
      word,
      weight: sum(own, ({ weight }) => weight),
      forms: [...new Set(own.flatMap(({ forms }) => forms))],
    }))
    .filter(({ word, forms }) => ![word, ...forms].some(isStopped))
  const total = sum(merged, ({ weight }) => weight)
  return merged.map((one) => ({ ...one, weight: one.weight / total })).sort(byWeight)
}
