export interface Span {
  start: number
  end: number
  kind: 'found' | 'concept' | 'positive' | 'negative'
}

/** Every place where one of the passages stands in the text, other than inside a word. */
export function spansOf(text: string, passages: string[]): Span[] {
  const inWord = (at: number) => /^[\p{L}\p{N}]{2}$/u.test(text.slice(Math.max(0, at - 1), at + 1))
  return passages.filter(Boolean).flatMap((passage) => {
    const spans: Span[] = []
    for (let start = text.indexOf(passage); start >= 0; start = text.indexOf(passage, start + 1)) {
      const end = start + passage.length
      if (!inWord(start) && !inWord(end)) spans.push({ start, end, kind: 'found' })
    }
    return spans
  })
}
