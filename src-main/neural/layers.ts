import * as tf from '@tensorflow/tfjs'
import type { Initial, Scope } from './model'

// Activations are [rows, width] throughout, and weights carry the names and layout of PyTorch's
// BERT, so a published checkpoint loads as it is.

export interface BlockShape {
  width: number
  heads: number
  /** The width inside the feed-forward layer. */
  inner: number
  epsilon: number
}

/** Added to an attention score to hide a key. */
export const HIDDEN = -1e9

export const totalOf = (terms: tf.Tensor[]) => terms.reduce((a, b) => tf.add(a, b))

export function dense(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  width: number,
  initial: Initial = 'glorot',
): tf.Tensor {
  const weight = scope.weight(`${name}.weight`, [width, x.shape[1]!], initial)
  return tf.add(tf.matMul(x, weight, false, true), scope.weight(`${name}.bias`, [width], 0))
}

export function layerNorm(scope: Scope, name: string, x: tf.Tensor, epsilon: number): tf.Tensor {
  const mean = (values: tf.Tensor) => tf.mean(values, 1, true)
  // The gradient is written out: the automatic one makes twice the passes over memory.
  const normalise = tf.customGrad((...args) => {
    const [input, save] = args as [tf.Tensor, tf.GradSaveFunc]
    const centred = tf.sub(input, mean(input))
    const sd = tf.sqrt(tf.add(mean(tf.square(centred)), epsilon))
    const value = tf.div(centred, sd)
    save([value, sd])
    return {
      value,
      gradFunc: (dy: tf.Tensor, [y, sd]: tf.Tensor[]) =>
        tf.div(tf.sub(tf.sub(dy, mean(dy)), tf.mul(y, mean(tf.mul(dy, y)))), sd),
    }
  })
  const shape = [x.shape[1]!]
  const scaled = tf.mul(normalise(x), scope.weight(`${name}.weight`, shape, 1))
  return tf.add(scaled, scope.weight(`${name}.bias`, shape, 0))
}

/** x Φ(x), whose derivative is Φ(x) + x φ(x). */
const gelu = tf.customGrad((...args) => {
  const [x, save] = args as [tf.Tensor, tf.GradSaveFunc]
  const twiceCdf = tf.add(tf.erf(tf.div(x, Math.SQRT2)), 1)
  save([x, twiceCdf])
  return {
    value: tf.mul(tf.mul(x, twiceCdf), 0.5),
    gradFunc(dy: tf.Tensor, [x, twiceCdf]: tf.Tensor[]) {
      const density = tf.mul(tf.exp(tf.mul(tf.mul(x, x), -0.5)), 1 / Math.sqrt(2 * Math.PI))
      return tf.mul(dy, tf.add(tf.mul(twiceCdf, 0.5), tf.mul(x, density)))
    },
  }
})

/** A query, key or value projection, split into [batch, heads, length, width / heads]. */
export function project(
  scope: Scope,
  name: string,
  role: 'query' | 'key' | 'value',
  x: tf.Tensor,
  batch: number,
  { width, heads }: BlockShape,
): tf.Tensor {
  const projected = dense(scope, `${name}.self.${role}`, x, width)
  const scaled = role === 'query' ? tf.mul(projected, Math.sqrt(heads / width)) : projected
  return tf.transpose(tf.reshape(scaled, [batch, -1, heads, width / heads]), [0, 2, 1, 3])
}

/** Joins the heads of `context`, [batch, heads, length, ·], and adds the result to `x`. */
export function joinHeads(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  context: tf.Tensor,
  shape: BlockShape,
): tf.Tensor {
  const joined = tf.reshape(tf.transpose(context, [0, 2, 1, 3]), [-1, shape.width])
  return addAndNorm(scope, `${name}.output`, x, joined, shape)
}

/** Multi-head attention of `x` to `memory`. `bias` broadcasts to [batch, heads, queries, keys]. */
export function attention(
  scope: Scope,
  name: string,
  { x, memory, bias, batch }: { x: tf.Tensor; memory: tf.Tensor; bias: tf.Tensor; batch: number },
  shape: BlockShape,
): tf.Tensor {
  const queries = project(scope, name, 'query', x, batch, shape)
  const keys = project(scope, name, 'key', memory, batch, shape)
  const values = project(scope, name, 'value', memory, batch, shape)
  const weights = tf.softmax(tf.add(tf.matMul(queries, keys, false, true), bias))
  scope.watch?.(name, weights)
  return joinHeads(scope, name, x, tf.matMul(weights, values), shape)
}

export function feedForward(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  shape: BlockShape,
): tf.Tensor {
  const inner = gelu(dense(scope, `${name}.intermediate.dense`, x, shape.inner))
  return addAndNorm(scope, `${name}.output`, x, inner, shape)
}

function addAndNorm(scope: Scope, name: string, x: tf.Tensor, y: tf.Tensor, shape: BlockShape) {
  const change = scope.dropout(dense(scope, `${name}.dense`, y, shape.width))
  return layerNorm(scope, `${name}.LayerNorm`, tf.add(x, change), shape.epsilon)
}
