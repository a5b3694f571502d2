import { range } from '../stats/arrays'
import type { Random } from '../stats/random'
import type { SortedSample } from './sorted-sample'

// Exact regression trees (CART) that never sort and never visit a zero. A node is a set of bits over
// the sorted places, so its rows come out in order, and its total gives the other side of a split.
// Splitting moves only the smaller side's bits, and most splits of noisy returns are lopsided.

export interface TreeNode {
  value: number
  split?: { column: number; threshold: number; gain: number; below: TreeNode; above: TreeNode }
}

export interface TreeShape {
  depth: number
  /** The least weight in a leaf. */
  leaf: number
  /** How many columns each split may choose from. */
  tried: number
}

const FIRST_BIT = 1 << 31

interface Search {
  leaf: number
  total: number
  mean: number
  /** The best split so far: its gain over `total`, its tail, and its last row. */
  ratio: number
  tail: number
  row: number
}

/** Gives a function that grows a tree on the first `count` rows, weighted, from `candidates`. */
export function treeGrower(
  sample: SortedSample,
  count: number,
  shape: TreeShape,
  candidates: number[],
  random: Random,
) {
  const { y, columns, placesOf } = sample
  const pool = Int32Array.from(candidates)
  const spareBits = range(shape.depth + 1).map(() => new Int32Array(sample.rowAt.length / 32))
  const members = new Int32Array(count)
  // Each row's weight, and then its weight times its target.
  const weighted = new Float64Array(2 * count)

  function moveRows(rows: Int32Array, from: Int32Array, to: Int32Array): void {
    for (let i = 0; i < rows.length; i++) {
      const places = placesOf[rows[i]]
      for (let k = 0; k < places.length; k++) {
        const word = places[k] >> 5
        const bit = FIRST_BIT >>> (places[k] & 31)
        from[word] ^= bit
        to[word] ^= bit
      }
    }
  }

  function grow(rows: Int32Array, depth: number, bits: Int32Array): TreeNode {
    let total = 0
    let sum = 0
    for (let i = 0; i < rows.length; i++) {
      total += weighted[2 * rows[i]]
      sum += weighted[2 * rows[i] + 1]
    }
    const value = sum / total
    if (depth === shape.depth || total < 2 * shape.leaf) return { value, split: undefined }

    // A gain must be more than rounding.
    const best = {
      leaf: shape.leaf,
      total,
      mean: value,
      ratio: 1e-24 * value * value,
      tail: -1,
      row: 0,
    }
    for (let i = 0; i < Math.min(shape.tried, pool.length); i++) {
      const pick = i + random.below(pool.length - i)
      const column = pool[pick]
      pool[pick] = pool[i]
      pool[i] = column
      searchTail(sample, 2 * column, bits, weighted, best)
      searchTail(sample, 2 * column + 1, bits, weighted, best)
    }
    if (best.tail < 0) return { value, split: undefined }

    const column = best.tail >> 1
    const threshold = midpoint(columns[column], best.row, best.tail % 2 ? -1 : 1, rows)
    const middle = partition(rows, columns[column], threshold)
    const [lower, upper] = [rows.subarray(0, middle), rows.subarray(middle)]
    const smaller = lower.length < upper.length ? lower : upper
    const moved = spareBits[depth + 1]
    if (depth + 1 < shape.depth) moveRows(smaller, bits, moved.fill(0))
    const below = grow(lower, depth + 1, lower === smaller ? moved : bits)
    const above = grow(upper, depth + 1, upper === smaller ? moved : bits)
    return { value, split: { column, threshold, gain: best.ratio * total, below, above } }
  }

  const everyRow = spareBits[0].slice()
  moveRows(Int32Array.from(range(count)), spareBits[0], everyRow)

  return (weights: Float64Array): TreeNode => {
    // Rows that were drawn fill `members` from the front, and the fewer that were not from the back.
    let drawn = 0
    for (let row = 0, back = count; row < count; row++) {
      members[weights[row] > 0 ? drawn++ : --back] = row
      weighted[2 * row] = weights[row]
      weighted[2 * row + 1] = weights[row] * y[row]
    }
    spareBits[0].set(everyRow)
    moveRows(members.subarray(drawn), spareBits[0], spareBits[1])
    return grow(members.subarray(0, drawn), 0, spareBits[0])
  }
}

/** Tries a split after each of the node's rows in a tail, and keeps one that beats `best`. */
function searchTail(
  sample: SortedSample,
  tail: number,
  bits: Int32Array,
  weighted: Float64Array,
  best: Search,
): void {
  const { tailStarts, rowAt } = sample
  const { leaf, total, mean } = best
  const column = sample.columns[tail >> 1]
  let { ratio } = best
  let weight = 0
  let sum = 0
  // A split that would be the best, unless the next row turns out to have the same value.
  let pending = -1
  let pendingRatio = 0
  for (let word = tailStarts[tail], end = tailStarts[tail + 1]; word < end; word++) {
    for (let left = bits[word]; left !== 0;) {
      const place = Math.clz32(left)
      left ^= FIRST_BIT >>> place
      const row = rowAt[(word << 5) | place]
      if (pending >= 0) {
        if (column[pending] !== column[row]) ratio = keep(best, pendingRatio, tail, pending)
        pending = -1
      }
      weight += weighted[2 * row]
      sum += weighted[2 * row + 1]
      // The fall in squared error is total × gap² / spread, compared here without dividing.
      const gap = sum - weight * mean
      const spread = weight * (total - weight)
      if (gap * gap > ratio * spread && weight >= leaf && total - weight >= leaf) {
        pending = row
        pendingRatio = (gap * gap) / spread
      }
    }
  }
  if (pending >= 0) keep(best, pendingRatio, tail, pending)
}

function keep(best: Search, ratio: number, tail: number, row: number): number {
  best.tail = tail
  best.row = row
  return (best.ratio = ratio)
}

/** Halfway from a row's value to the next one in `direction` among the rows. */
function midpoint(column: Float64Array, row: number, direction: 1 | -1, rows: Int32Array): number {
  const edge = direction * column[row]
  let next = Infinity
  for (let i = 0; i < rows.length; i++) {
    const value = direction * column[rows[i]]
    if (value > edge && value < next) next = value
  }
  const middle = (direction * (edge + next)) / 2
  // Between two neighbouring floats the middle may round to the upper one.
  const [lower, upper] = direction === 1 ? [edge, next] : [-next, -edge]
  return middle < upper ? middle : lower
}

/** Moves the rows at or below the threshold to the front, and counts them. */
function partition(rows: Int32Array, column: Float64Array, threshold: number): number {
  let middle = 0
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    if (column[row] > threshold) continue
    rows[i] = rows[middle]
    rows[middle++] = row
  }
  return middle
}
