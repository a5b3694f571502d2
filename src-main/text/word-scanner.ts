import { isWordCharacter, searchable } from './words'

/** A text's words as `wordsOf` gives them. It holds only until the next scan. */
export interface Scan {
  count: number
  /** Each word's place in the vocabulary plus one, or zero. */
  ids: Int32Array
  /** Word i runs from `edges[2i]` up to `edges[2i + 1]`. */
  edges: Int32Array
}

// Characters of two code units, such as emoji, that are not part of words; and broken ones.
const WIDE_GAPS = /(?![\p{L}\p{N}])[\p{Cs}\u{10000}-\u{10ffff}]/gu
const BLANKS = ' '.repeat(32)

/** One for each code unit that can be part of a word. */
let wordUnits: Uint8Array | undefined

/** Finds the words of a vocabulary in texts, without making a string for any word. */
export function createScanner(vocabulary: string[]): (text: string) => Scan {
  const inWord = (wordUnits ??= Uint8Array.from({ length: 0x10000 }, (_, code) =>
    Number(code >> 11 === 0x1b || isWordCharacter(String.fromCharCode(code))),
  ))
  const mask = 2 ** Math.ceil(Math.log2(16 * vocabulary.length + 16)) - 1
  const spellings = ['', ...vocabulary].map((word) =>
    Uint16Array.from(word.split(''), (unit) => unit.charCodeAt(0)),
  )
  // Ids by open addressing.
  const table = new Int32Array(mask + 1)
  spellings.forEach((units, id) => {
    let slot = hashOf(units, 0, units.length) & mask
    while (table[slot] !== 0) slot = (slot + 1) & mask
    table[slot] = id
  })
  let buffers = allocate(0)

  return (original) => {
    const text = searchable(original)
    if (buffers.units.length < text.length + BLANKS.length)
      buffers = allocate(2 * (text.length + BLANKS.length))
    const { units, bytes, ids, edges } = buffers
    const plain = /[\ud800-\udfff]/.test(text)
      ? text.replace(WIDE_GAPS, (gap) => BLANKS.slice(-gap.length))
      : text
    bytes.write(BLANKS, bytes.write(plain, 'utf16le'), 'utf16le')

    const count = findEdges(units, text.length, inWord, edges) / 2
    ids.fill(0, 0, count)
    for (let word = 0; word < count; word++) {
      const start = edges[2 * word]
      const end = edges[2 * word + 1]
      let slot = hashOf(units, start, end) & mask
      while (table[slot] !== 0 && !spells(units, start, end, spellings[table[slot]]))
        slot = (slot + 1) & mask
      if (table[slot] !== 0) ids[word] = table[slot]
    }
    return { count, ids, edges }
  }
}

function allocate(length: number) {
  const units = new Uint16Array(length)
  return {
    units,
    bytes: Buffer.from(units.buffer),
    ids: new Int32Array(length),
    edges: new Int32Array(length),
  }
}

/** No processor can guess where a word ends, so 32 characters are classed at a time with no branch. */
function findEdges(
  units: Uint16Array,
  length: number,
  inWord: Uint8Array,
  edges: Int32Array,
): number {
  let count = 0
  for (let block = 0, before = 0; block <= length; block += 32) {
    let bits = 0
    for (let i = block; i < block + 32; i += 4) {
      bits =
        (bits << 4) |
        (inWord[units[i]] << 3) |
        (inWord[units[i + 1]] << 2) |
        (inWord[units[i + 2]] << 1) |
        inWord[units[i + 3]]
    }
    let changes = bits ^ ((bits >>> 1) | (before << 31))
    before = bits & 1
    while (changes !== 0) {
      const at = Math.clz32(changes)
      edges[count++] = block + at
      changes ^= 1 << (31 - at)
    }
  }
  return count
}

/** From a word's length and four of its letters, which costs the same for any word. */
function hashOf(units: Uint16Array, start: number, end: number): number {
  const length = end - start
  const letters =
    units[start] ^
    (units[start + (length >> 2)] << 6) ^
    (units[start + (length >> 1)] << 12) ^
    (units[end - 1] << 18)
  return Math.imul(letters ^ (length << 26), 0x9e3779b1) >>> 12
}

function spells(units: Uint16Array, start: number, end: number, spelling: Uint16Array): boolean {
  if (spelling.length !== end - start) return false
  for (let i = 0; i < spelling.length; i++) if (spelling[i] !== units[start + i]) return false
  return true
}
