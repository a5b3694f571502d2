import * as tf from '@tensorflow/tfjs'
import type { Axis, Initial, Model, Scope } from './model'

/** Something a model must be fed. */
export type Feed = { name: string; shape: number[] } & (
  | { kind: 'input' | 'dropout' }
  | { kind: 'weight'; initial: Initial }
  | { kind: 'lookup'; tableShape: [number, number] }
)

export const GRADIENT = 'gradient:'

/** Real tensors or placeholders. The same feed must give the same tensor. */
export interface Supply {
  size(axis: Axis): number
  tensorOf(feed: Feed): tf.Tensor
  dropout: boolean
}

export function applyModel(
  model: Model,
  { size, tensorOf, dropout }: Supply,
): Record<string, tf.Tensor> {
  let masks = 0
  const scope: Scope = {
    size,
    input: (name, shape) => tensorOf({ kind: 'input', name, shape }),
    weight: (name, shape, initial) => tensorOf({ kind: 'weight', name, shape, initial }),
    lookup: (name, tableShape, count) =>
      tensorOf({ kind: 'lookup', name, tableShape, shape: [count, tableShape[1]] }),
    dropout: (x) =>
      dropout
        ? tf.mul(x, tensorOf({ kind: 'dropout', name: `mask:${masks++}`, shape: x.shape }))
        : x,
  }
  return model(scope)
}

/** `loss`, and a `gradient:<name>` for each weight and lookup among the feeds that it depends on. */
export function differentiate(
  model: Model,
  supply: Supply,
  feeds: Feed[],
): Record<string, tf.Tensor> {
  const trained = feeds.filter(({ kind }) => kind === 'weight' || kind === 'lookup')
  const { value, grads } = tf
    .engine()
    .gradients(() => applyModel(model, supply).loss, trained.map(supply.tensorOf))
  const gradients = trained.flatMap(({ name }, i) =>
    grads[i] ? [[GRADIENT + name, grads[i]] as const] : [],
  )
  return { loss: value, ...Object.fromEntries(gradients) }
}
