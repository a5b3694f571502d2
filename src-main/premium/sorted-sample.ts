import { range } from '../stats/arrays'
import type { Sample } from './sample'

/**
 * A sample with each column sorted once, for all windows and trees. Zeros are left out: a column is
 * two tails, its negative and its positive values, each ordered from its far end toward zero. The
 * tails lie end to end in places that are numbered like the bits of an array of 32-bit words.
 */
export interface SortedSample {
  y: Float64Array
  columns: Float64Array[]
  /** Tail 2j is column j's negative values and 2j + 1 its positive. Each starts at this word. */
  tailStarts: Int32Array
  rowAt: Int32Array
  /** For each row, the places of its values that are not zero. */
  placesOf: Int32Array[]
}

export function sortSample({ x, y }: Sample): SortedSample {
  const columns = range(x[0].length).map(() => new Float64Array(x.length))
  x.forEach((row, t) => row.forEach((value, j) => (columns[j][t] = value)))
  const rows = range(y.length)
  const tails = columns.flatMap((column) => [
    rows.filter((t) => column[t] < 0).sort((a, b) => column[a] - column[b]),
    rows.filter((t) => column[t] > 0).sort((a, b) => column[b] - column[a]),
  ])

  let words = 0
  const tailStarts = Int32Array.of(
    0,
    ...tails.map(({ length }) => (words += Math.ceil(length / 32))),
  )
  const rowAt = new Int32Array(32 * words)
  const places = rows.map((): number[] => [])
  tails.forEach((tail, index) => {
    rowAt.set(tail, 32 * tailStarts[index])
    tail.forEach((row, rank) => places[row].push(32 * tailStarts[index] + rank))
  })
  return {
    y: Float64Array.from(y),
    columns,
    tailStarts,
    rowAt,
    placesOf: places.map((some) => new Int32Array(some)),
  }
}
