import { range } from '../stats/arrays'
import { wordsOf } from './words'

// Two texts become candidates if all of a band's minimum hashes agree. At a similarity of 0.8 they
// then do so 999 times in 1,000, and at 0.6 nine times in ten.
const BANDS = 16
const ROWS = 4

export interface DuplicateFinder<T> {
  /** The earlier text that this one repeats, if any. If there is none, it becomes an original. */
  add(item: T, text: string): { original: T; similarity: number } | undefined
  /** Frees the originals, oldest first, for as long as `isOld` says. */
  forget(isOld: (item: T) => boolean): void
}

/** Similarity is the Jaccard index of word pairs. MinHash finds candidates, which are then checked. */
export function createDuplicateFinder<T>(threshold: number): DuplicateFinder<T> {
  type Original = { item: T; pairs: Int32Array; bands: number[] }
  const buckets = new Map<number, Original[]>()
  const originals = new Set<Original>()
  return {
    add(item, text) {
      const pairs = wordPairs(text)
      if (pairs.length === 0) return undefined
      const bands = bandsOf(pairs)
      let best: { original: T; similarity: number } | undefined
      for (const other of new Set(bands.flatMap((band) => buckets.get(band) ?? []))) {
        const similarity = jaccard(pairs, other.pairs)
        if (similarity >= threshold && similarity > (best?.similarity ?? 0))
          best = { original: other.item, similarity }
      }
      if (best) return best
      const original = { item, pairs, bands }
      originals.add(original)
      for (const band of bands) buckets.set(band, [...(buckets.get(band) ?? []), original])
    },
    forget(isOld) {
      for (const original of originals) {
        if (!isOld(original.item)) return
        originals.delete(original)
        for (const band of original.bands) {
          const rest = buckets.get(band)?.filter((other) => other !== original)
          if (rest?.length) buckets.set(band, rest)
          else buckets.delete(band)
        }
      }
    },
  }
}

function mix(a: number, b: number): number {
  const product = Math.imul(a ^ b, 0x9e3779b1)
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b)
}

/** Sorted hashes of the distinct pairs of neighbouring words. The first word pairs with nothing. */
function wordPairs(text: string): Int32Array {
  const hashes = wordsOf(text).map((word) => {
    let hash = 1
    for (let i = 0; i < word.length; i++) hash = mix(hash, word.charCodeAt(i))
    return hash
  })
  return Int32Array.from(
    new Set(hashes.map((hash, i) => mix(mix(hashes[i - 1] ?? 0, 1), hash))),
  ).sort()
}

const SALTS = range(BANDS * ROWS).map((i) => mix(i, 0x2545f491))

function bandsOf(pairs: Int32Array): number[] {
  return range(BANDS).map((band) => {
    let signature = band
    for (let row = 0; row < ROWS; row++) {
      const salt = SALTS[band * ROWS + row]
      let least = 0x7fffffff
      for (let i = 0; i < pairs.length; i++) least = Math.min(least, mix(pairs[i], salt))
      signature = mix(signature, least)
    }
    // Small enough for V8 to keep as an integer.
    return signature >> 2
  })
}

function jaccard(a: Int32Array, b: Int32Array): number {
  let shared = 0
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const [x, y] = [a[i], b[j]]
    if (x === y) shared++
    if (x <= y) i++
    if (y <= x) j++
  }
  return shared / (a.length + b.length - shared)
}
