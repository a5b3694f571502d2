import * as stopword from 'stopword'
import { tagger } from './english'
import { LANGUAGES, type Language } from './languages'
import { wordsOf } from './words'

/** A word or a phrase of two: as it is listed, and as it was written. */
export interface Term {
  lemma: string
  form: string
  /** A phrase's two words, as they are listed. */
  parts?: string[]
}

interface Token extends Term {
  role: 'name' | 'verb' | 'none'
}

const ROLES: Partial<Record<string, Token['role']>> = {
  NOUN: 'name',
  PROPN: 'name',
  ADJ: 'name',
  VERB: 'verb',
}
const isWord = (text: string) => /^\p{L}[\p{L}\p{N}-]+$/u.test(text)

// Every report says who said it.
const REPORTING = new Set(
  'say note cite report indicate mention state express continue remain'.split(' '),
)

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
      const isGerund = token.role === 'verb' && form.endsWith('ing')
      if (!before || before.role === 'verb' || (token.role === 'verb' && !isGerund))
        return { lemma, form }
      const phrase = {
        lemma: `${before.form} ${isGerund ? form : lemma}`,
        form: `${before.form} ${form}`,
        parts: [before.lemma, lemma],
      }
      return [{ lemma, form }, phrase]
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
    role:
      (!isStop[i] && !(tags[i] === 'VERB' && REPORTING.has(lemmas[i])) && ROLES[tags[i]]) || 'none',
  }))
}

function plainTokens(passage: string): Token[] {
  return passage
    .split(/[.,;:!?()]/)
    .flatMap((clause) =>
      [...wordsOf(clause), ''].map((form) => ({ form, lemma: form, role: 'name' })),
    )
}
