/** A search box's text as full-text expressions. Either may be empty. */
export interface SearchQuery {
  wanted: string
  unwanted: string
}

const TERM = /(-?)(?:["“”]([^"“”]*)["“”]?|([^\s"“”]+))(\*?)/g

/**
 * Words must all occur, "a phrase" as written, and word* with any ending. OR joins alternatives, and
 * -word or NOT word rules out. Only letters and digits reach the index, so nothing typed is its syntax.
 */
export function parseSearch(typed: string): SearchQuery {
  const groups: string[][] = []
  const unwanted: string[] = []
  let operator = ''
  for (const [whole, minus, phrase, word] of typed.matchAll(TERM)) {
    const words = (phrase ?? word).match(/[\p{L}\p{N}\p{M}]+/gu)
    if (['OR', 'AND', 'NOT'].includes(whole)) operator = whole
    else if (words) {
      const term = `"${words.join(' ')}"${/\*["“”]?\)?$/.test(whole) ? '*' : ''}`
      if (minus || operator === 'NOT') unwanted.push(term)
      else if (operator === 'OR' && groups.length) groups.at(-1)!.push(term)
      else groups.push([term])
      operator = ''
    }
  }
  return {
    wanted: groups.map((terms) => `(${terms.join(' OR ')})`).join(' AND '),
    unwanted: unwanted.join(' OR '),
  }
}
