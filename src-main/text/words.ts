const URL = /\b(?:https?:\/\/|www\.)\S+/g
const WORD = /[\p{L}\p{N}]+/gu

/** Lower-case runs of letters and digits, without web addresses. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().replace(URL, ' ').match(WORD) ?? []
}

// English has about four tokens to three words.
const WORDS_PER_TOKEN = 0.75

/** The words that a model sees when it reads `tokens` tokens. */
export function openingWords(text: string, tokens: number): string[] {
  return wordsOf(text).slice(0, Math.round(tokens * WORDS_PER_TOKEN))
}

/** What the analyses read of an article: its body, or its title where there is none. */
export function contentOf({ title, text }: { title: string; text: string }): string {
  return text || title
}
