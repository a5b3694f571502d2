import { range } from '../stats/arrays'
import { sentenceSplitter } from './english'
import { contentOf, wordsOf } from './words'

export function sentencesOf(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .flatMap((paragraph) => sentenceSplitter.readDoc(paragraph).sentences().out())
    .map((sentence) => sentence.trim())
    .filter((sentence) => wordsOf(sentence).length > 0)
}

export interface Summary {
  headline: string
  /** The title, or the best sentence where the title carries no news. */
  lead: string
  /** In the article's order. */
  sentences: string[]
}

const KEY_SENTENCES = 3
const MIN_SENTENCE_WORDS = 6
const MIN_HEADLINE_WORDS = 5

/** A title without the desk or district before its colon. */
export function headingOf(title: string): string {
  return wordsOf(title.slice(title.indexOf(':') + 1)).join(' ')
}

/** An article's key sentences by `score`. `isStanding` tells whether other articles share a heading. */
export function summarise(
  article: { title: string; text: string },
  score: (sentence: string) => number,
  isStanding: (heading: string) => boolean,
): Summary {
  const all = sentencesOf(contentOf(article))
  const full = all.filter((sentence) => wordsOf(sentence).length >= MIN_SENTENCE_WORDS)
  const sentences = full.length ? full : all
  const scores = sentences.map(score)
  const best = range(sentences.length)
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, KEY_SENTENCES)

  const { title } = article
  const heading = headingOf(title)
  const isNews = heading.split(' ').length >= MIN_HEADLINE_WORDS && !isStanding(heading)
  const lead = isNews || contentOf(article) === title || !best.length ? title : sentences[best[0]]
  return {
    headline: title && lead !== title ? `${title} — ${lead}` : lead,
    lead,
    sentences: best.sort((a, b) => a - b).map((index) => sentences[index]),
  }
}
