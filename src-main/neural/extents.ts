import { AXES, type Axis, type Sizes } from './model'

/**
 * A model is recorded with a prime for each free axis. Any extent that the prime divides is then
 * known to grow with that axis, and one graph serves every batch size and text length.
 */
export const TRACE_SIZES: Record<Axis, number> = { batch: 101, tokens: 103 }

export interface Extent {
  factor: number
  axes: Axis[]
}

export function factorise(traced: number): Extent {
  const extent: Extent = { factor: traced, axes: [] }
  for (const axis of AXES) {
    while (extent.factor > 0 && extent.factor % TRACE_SIZES[axis] === 0) {
      extent.factor /= TRACE_SIZES[axis]
      extent.axes.push(axis)
    }
  }
  return extent
}

export function isFree(traced: number): boolean {
  return factorise(traced).axes.length > 0
}

export function assertFixed(shape: number[], what: string): void {
  if (shape.some(isFree)) {
    const primes = Object.values(TRACE_SIZES).join(' or ')
    throw new Error(
      `The size of ${what}, [${shape.join(', ')}], cannot be a multiple of ${primes}.`,
    )
  }
}

export function resolveShape(traced: number[], sizes: Sizes): number[] {
  return traced.map(factorise).map(({ factor, axes }) => {
    return axes.reduce((size, axis) => size * (sizes[axis] ?? NaN), factor)
  })
}
