import { conceptWords } from './concepts'
import type { Lexicon } from './lexicon'
import { valences } from './valence'
import { locateWords } from './words'

export interface Mark {
  start: number
  end: number
  kind: 'concept' | 'positive' | 'negative'
}

/** A text's concepts, and its tone words: those of `lexicon`, or else those that sentiment counts. */
export function marksIn(text: string, concepts: string[], lexicon?: Lexicon): Mark[] {
  const located = locateWords(text)
  const words = located.map(({ word }) => word)
  const [positive, negative] = [lexicon?.positive, lexicon?.negative].map((list) => new Set(list))
  const tones = lexicon
    ? words.map((word) => Number(positive.has(word)) - Number(negative.has(word)))
    : valences(words)
  const phrases = concepts.map(conceptWords).filter((phrase) => phrase.length > 0)
  return located.flatMap(({ start, end }, i): Mark[] => [
    ...phrases
      .filter((phrase) => phrase.every((word, j) => words[i + j] === word))
      .map(({ length }) => ({ start, end: located[i + length - 1].end, kind: 'concept' as const })),
    ...(tones[i] ? [{ start, end, kind: tones[i] > 0 ? 'positive' : 'negative' } as const] : []),
  ])
}
