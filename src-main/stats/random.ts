import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { hash } from 'node:crypto'

export interface Random {
  /** In [0, 1). */
  uniform(): number
  normal(): number
  /** In 0 to `count - 1`. */
  below(count: number): number
  /** An index, with chances in proportion to the weights. */
  weighted(weights: number[]): number
  pick<T>(items: readonly T[]): T
  shuffled<T>(items: readonly T[]): T[]
}

/**
 * A stream that depends only on its name, such as `(seed, 'segment', 17)`. Work can then be done
 * in any order, or resumed, and draw the same numbers.
 */
export function randomStream(...name: (string | number)[]): Random {
  const digest = hash('md5', name.join('/'), 'buffer')
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)))
  const uniform = () => uniformFloat32(generator)
  const below = (count: number) => Math.floor(uniform() * count)
  let spare: number | undefined

  return {
    uniform,
    below,
    pick: (items) => items[below(items.length)],
    weighted(weights) {
      let left = uniform() * weights.reduce((total, weight) => total + weight, 0)
      return weights.findIndex((weight, i) => (left -= weight) < 0 || i === weights.length - 1)
    },
    normal() {
      if (spare !== undefined) {
        const value = spare
        spare = undefined
        return value
      }
      // Box-Muller gives two at a time.
      const radius = Math.sqrt(-2 * Math.log(1 - uniform()))
      const angle = 2 * Math.PI * uniform()
      spare = radius * Math.sin(angle)
      return radius * Math.cos(angle)
    },
    shuffled(items) {
      const result = [...items]
      for (let i = result.length - 1; i > 0; i--) {
        const j = below(i + 1)
        ;[result[i], result[j]] = [result[j], result[i]]
      }
      return result
    },
  }
}
