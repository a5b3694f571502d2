import { expect } from 'vitest'

export const runtime = { device: 'cpu', threads: 1 }

const flatten = (values) => (typeof values === 'number' ? [values] : [...values].flatMap(flatten))

/** Numbers, or nested arrays of them, agree within `tolerance`. */
export function expectClose(actual, expected, tolerance, what = 'largest difference') {
  const [a, b] = [flatten(actual), flatten(expected)]
  expect(a.length, what).toBe(b.length)
  expect(a.length, what).toBeGreaterThan(0)
  expect(
    a.reduce((worst, x, i) => Math.max(worst, Math.abs(x - b[i])), 0),
    what,
  ).toBeLessThanOrEqual(tolerance)
}
