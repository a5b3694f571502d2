const URL = /\b(?:https?:\/\/|www\.)\S+/g
const WORD = /[\p{L}\p{N}]+/gu

export function isWordCharacter(character: string): boolean {
  return /^[\p{L}\p{N}]$/u.test(character)
}

/** A text in lower case, with blanks in the place of its web addresses. */
export function searchable(text: string): string {
  const lower = text.toLowerCase()
  // Looking for the marks first is several times faster than the pattern, and most texts have none.
  const mayLink = lower.includes('://') || lower.includes('www.')
  return mayLink ? lower.replace(URL, (address) => ' '.repeat(address.length)) : lower
}

/** Lower-case runs of letters and digits, without web addresses. */
export function wordsOf(text: string): string[] {
  return searchable(text).match(WORD) ?? []
}

// English has about four tokens to three words.
const WORDS_PER_TOKEN = 0.75

/** The words that a model sees when it reads `tokens` tokens. */
export function openingWords(text: string, tokens: number): string[] {
  const count = Math.round(tokens * WORDS_PER_TOKEN)
  // The rest of a long text is read only if its start has too few words.
  const early = wordsOf(text.slice(0, 10 * count))
  return (early.length > count ? early : wordsOf(text)).slice(0, count)
}

/** The same opening as it is written. */
export function opening(text: string, tokens: number): string {
  return text.split(/\s+/, Math.round(tokens * WORDS_PER_TOKEN)).join(' ')
}

/** Each of a text's words, with its place. */
export function locateWords(text: string): { word: string; start: number; end: number }[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    word: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }))
}

/** What the analyses read of an article: its body, or its title where there is none. */
export function contentOf({ title, text }: { title: string; text: string }): string {
  return text || title
}
