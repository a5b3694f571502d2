import { randomStream, type Random } from '../stats/random'
import type { Initial, Model, Weights } from './model'
import { record } from './recorder'

/** Adds to `weights` a fresh value for each weight of the model that it lacks. */
export async function initialise(model: Model, weights: Weights, seed: number): Promise<void> {
  for (const feed of (await record(model)).feeds) {
    if (feed.name in weights || (feed.kind !== 'weight' && feed.kind !== 'lookup')) continue
    const shape = feed.kind === 'weight' ? feed.shape : feed.tableShape
    const initial = feed.kind === 'weight' ? feed.initial : 'embedding'
    const draw = initialiser(initial, shape, randomStream(seed, 'weight', feed.name))
    const length = shape.reduce((a, b) => a * b, 1)
    weights[feed.name] = { shape, values: Float32Array.from({ length }, (_, i) => draw(i)) }
  }
}

function initialiser(initial: Initial, shape: number[], random: Random): (i: number) => number {
  if (typeof initial === 'function') return initial
  if (typeof initial === 'number') return () => initial
  if (initial === 'embedding') return () => 0.02 * random.normal()
  const limit = Math.sqrt(6 / (shape[0] + shape[1]))
  return () => limit * (2 * random.uniform() - 1)
}

export function copyWeights(weights: Weights): Weights {
  return structuredClone(weights)
}

/** Overwrites in place, since compiled programs read the same arrays. */
export function assignWeights(target: Weights, source: Weights): void {
  for (const name in source) target[name].values.set(source[name].values)
}
