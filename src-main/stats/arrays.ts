export type Numbers = ArrayLike<number>

export function range(count: number, first = 0): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, i) => first + i)
}

export function dot(a: Numbers, b: Numbers): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += a[i] * b[i]
  return total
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
