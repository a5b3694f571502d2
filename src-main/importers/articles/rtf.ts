const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([0-9a-f]{2})|\\([^a-z])|([{}])|([^\\{}\r\n]+)/gi
const SKIPPED = /^(fonttbl|colortbl|stylesheet|info|pict|shp|object|header.?|footer.?)$/
const CHARACTERS: Partial<Record<string, string>> = {
  par: '\n',
  line: '\n',
  page: '\n',
  row: '\n',
  cell: '\t',
  tab: '\t',
  emdash: '—',
  endash: '–',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  bullet: '•',
}
const SYMBOLS: Partial<Record<string, string>> = {
  '~': ' ',
  _: '-',
  '-': '',
  '\n': '\n',
  '\r': '\n',
}

/** The text of an RTF document in Windows-1252. Undefined if its groups do not close. */
export function rtfText(rtf: string): string | undefined {
  const western = new TextDecoder('windows-1252')
  // A \u character is followed by `standIns` others, for readers that lack Unicode.
  const groups = [{ isHidden: false, standIns: 1 }]
  let [text, toSkip] = ['', 0]
  for (const [, word, number, hex, symbol, brace, plain] of rtf.matchAll(TOKEN)) {
    const group = groups.at(-1)!
    let piece = ''
    if (brace === '{') groups.push({ ...group })
    else if (brace) groups.pop()
    else if (symbol === '*' || SKIPPED.test(word ?? '')) group.isHidden = true
    else if (word === 'uc') group.standIns = Number(number ?? 1)
    else if (word) piece = Object.hasOwn(CHARACTERS, word) ? CHARACTERS[word]! : ''
    else if (hex) piece = western.decode(Uint8Array.of(parseInt(hex, 16)), { stream: true })
    else piece = plain ?? SYMBOLS[symbol] ?? symbol

    if (groups.length === 0) return undefined
    if (group.isHidden) continue
    text += word === 'u' ? String.fromCharCode(Number(number)) : piece.slice(word ? 0 : toSkip)
    toSkip = word === 'u' ? group.standIns : word || brace ? 0 : Math.max(0, toSkip - piece.length)
  }
  return groups.length === 1 ? text : undefined
}
