import * as stopword from 'stopword'
import { tagger } from './english'
import { LANGUAGES, type Language } from './languages'
import { wordsOf } from './words'

/** A word or a phrase of two: as it is listed, and as it was written. */
export interface Term {
  lemma: string
  form: string
}

interface Token extends Term {
  role: 'noun' | 'adjective' | 'verb' | 'none'
}

const ROLES: Partial<Record<string, Token['role']>> = {
  NOUN: 'noun',
  PROPN: 'noun',
  ADJ: 'adjective',
  VERB: 'verb',
}
const isWord = (text: string) => /^\p{L}[\p{L}\p{N}-]+$/u.test(text)

export const stopWordsOf = (language: Language) => new Set(stopword[LANGUAGES[language]])

/**
 * Finds the words that carry meaning, and the pairs of them that may be phrases. English has lemmas
 * and parts of speech.
 */
export function createTermFinder(language: Language): (passage: string) => Term[] {
  const stopWords = stopWordsOf(language)
  const tokenize = language === 'english' ? englishTokens : plainTokens
  return (passage) => {
    // A headline's capitals would make every word a name.
    const tokens = tokenize(passage.toLowerCase()).map((token) =>
      isWord(token.form) && !stopWords.has(token.form) && token.role !== 'none' ? token : undefined,
    )
    return tokens.flatMap((token, i) => {
      if (!token) return []
      const { lemma, form } = token
      const before = tokens[i - 1]
      return token.role === 'noun' && before && before.role !== 'verb'
        ? [
            { lemma, form },
            { lemma: `${before.lemma} ${lemma}`, form: `${before.form} ${form}` },
          ]
        : { lemma, form }
    })
  }
}

function englishTokens(passage: string): Token[] {
  const { its } = tagger
  const tokens = tagger.readDoc(passage).tokens()
  const [tags, isStop] = [tokens.out(its.pos), tokens.out(its.stopWordFlag)]
  const lemmas = tokens.out(its.lemma as unknown as typeof its.value)
  return tokens.out().map((form, i) => ({
    form,
    lemma: lemmas[i].toLowerCase(),
    role: (!isStop[i] && ROLES[tags[i]]) || 'none',
  }))
}

function plainTokens(passage: string): Token[] {
  return passage
    .split(/[.,;:!?()]/)
    .flatMap((clause) =>
      [...wordsOf(clause), ''].map((form) => ({ form, lemma: form, role: 'noun' })),
    )
}
