import { sum } from 'simple-statistics'

export type Numbers = ArrayLike<number>

export function range(count: number, first = 0): number[] {
  const values = []
  for (let i = 0; i < count; i++) values.push(first + i)
  return values
}

export function dot(a: Numbers, b: Numbers): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += a[i] * b[i]
  return total
}

/** `target -= scale × values`, in place. Four at a time, as V8 does not unroll loops. */
export function subtractScaled(target: Float64Array, scale: number, values: Float64Array): void {
  let i = 0
  for (; i + 3 < target.length; i += 4) {
    target[i] -= scale * values[i]
    target[i + 1] -= scale * values[i + 1]
    target[i + 2] -= scale * values[i + 2]
    target[i + 3] -= scale * values[i + 3]
  }
  for (; i < target.length; i++) target[i] -= scale * values[i]
}

export function cosine(a: Numbers, b: Numbers): number {
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}

/** The first position of the largest value. */
export function argmax(values: Numbers): number {
  let best = 0
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i
  return best
}

/** Row `index` of a row-major table, as a view. */
export function rowOf(table: Float32Array, width: number, index: number): Float32Array {
  return table.subarray(index * width, (index + 1) * width)
}

/** Rows of equal length as one row-major table. */
export function stack(rows: Numbers[]): Float32Array {
  const table = new Float32Array(rows.length * rows[0].length)
  rows.forEach((row, index) => table.set(row, index * row.length))
  return table
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((i) => items.slice(i * size, (i + 1) * size))
}

export function logSoftmax(scores: number[]): number[] {
  const top = scores[argmax(scores)]
  const offset = top + Math.log(scores.reduce((total, score) => total + Math.exp(score - top), 0))
  return scores.map((score) => score - offset)
}

export function softmax(scores: number[]): number[] {
  const top = scores[argmax(scores)]
  const weights = scores.map((score) => Math.exp(score - top))
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

export const entropy = (shares: number[]) =>
  -sum(shares.map((share) => share && share * Math.log(share)))

/** Positions from the largest value to the smallest. */
export function ranking(values: Numbers): number[] {
  return range(values.length).sort((a, b) => values[b] - values[a])
}
