import { randomStream, type Random } from '../stats/random'

const OFFSETS = 2 ** 18

/**
 * Dropout masks as views into one pool of draws, at a random offset: drawing each mask afresh
 * would cost more than the layer that it masks. A longer pool starts with the shorter one.
 */
export function dropoutMasks(rate: number): (size: number, random: Random) => Float32Array {
  let pool = new Float32Array(0)
  return (size, random) => {
    if (pool.length < size + OFFSETS) {
      const draws = randomStream('dropout')
      pool = new Float32Array(2 * size + OFFSETS)
      for (let i = 0; i < pool.length; i++) pool[i] = draws.uniform() < rate ? 0 : 1 / (1 - rate)
    }
    const offset = random.below(OFFSETS)
    return pool.subarray(offset, offset + size)
  }
}
