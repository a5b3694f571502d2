import * as tf from '@tensorflow/tfjs'
import { totalOf, type BlockShape } from '../neural/layers'
import type { Scope } from '../neural/model'

/** One of the values that an attention head blends, with its share: [candidates, heads, rows, 1]. */
export interface Part {
  share: tf.Tensor
  value: tf.Tensor
}

/**
 * The sum of the components that the regression head reads off equation 7, [candidates, rows],
 * without forming its vector for each candidate and row. That vector is a weighted sum of a few that
 * depend on the row alone or on the candidate alone, and the layer norm and the head need only its
 * length and one projection, which follow from their inner products.
 */
export function blendedFit(
  scope: Scope,
  x: tf.Tensor,
  { own, shared }: { own: Part[]; shared: Part },
  { width, heads, epsilon, components }: BlockShape & { components: number },
): tf.Tensor {
  const rows = x.shape[0]
  const weight = (name: string, ...shape: number[]) => scope.weight(name, shape, 0)
  const centred = (vectors: tf.Tensor) => tf.sub(vectors, tf.mean(vectors, -1, true))
  const inner = (a: tf.Tensor, b: tf.Tensor) => tf.sum(tf.mul(a, b), -1)
  const flat = (vectors: tf.Tensor) => tf.reshape(vectors, [-1, width])
  const sharesOf = ({ share }: Part) => tf.reshape(share, [-1, heads, rows])

  // Each head's values through its part of the output layer.
  const output = centred(tf.transpose(weight('readTexts.output.dense.weight', width, width)))
  const project = (values: tf.Tensor) => tf.matMul(values, tf.reshape(output, [heads, -1, width]))
  const base = centred(tf.add(x, weight('readTexts.output.dense.bias', width)))
  const byRow = project(tf.reshape(shared.value, [heads, rows, -1]))
  const byCandidate = own.map(({ value }) =>
    tf.transpose(
      project(tf.transpose(tf.reshape(value, [-1, heads, width / heads]), [1, 0, 2])),
      [1, 0, 2],
    ),
  )

  /** Twice each vector's product with the base, and `times` its product with the rows' blend. */
  const withShared = (toBase: tf.Tensor, toRows: tf.Tensor, times: number) =>
    tf.add(
      tf.mul(toBase, 2),
      tf.mul(tf.sum(tf.mul(toRows, tf.reshape(shared.share, [-1, 1, heads, rows])), 2), times),
    )
  const rowProducts = withShared(
    inner(byRow, base),
    inner(tf.reshape(byRow, [heads, 1, rows, width]), byRow),
    1,
  )
  const ownProducts = byCandidate.map((vectors) => {
    const against = (others: tf.Tensor, ...shape: number[]) =>
      tf.reshape(tf.matMul(flat(vectors), flat(others), false, true), [-1, heads, ...shape])
    return totalOf([
      withShared(against(base, rows), against(byRow, heads, rows), 2),
      ...own.map((part, i) =>
        tf.matMul(tf.matMul(vectors, byCandidate[i], false, true), sharesOf(part)),
      ),
    ])
  })
  const blend = (ofRows: tf.Tensor, ofOwn: tf.Tensor[]) =>
    tf.sum(
      totalOf([shared, ...own].map((part, i) => tf.mul(sharesOf(part), [ofRows, ...ofOwn][i]))),
      1,
    )
  const squares = tf.add(inner(base, base), blend(rowProducts, ownProducts))

  const head = tf.sum(weight('head.components.weight', components, width), 0)
  const direction = tf.mul(head, weight('readTexts.output.LayerNorm.weight', width))
  const along = byCandidate.map((vectors) =>
    tf.reshape(tf.matMul(flat(vectors), tf.reshape(direction, [width, 1])), [-1, heads, 1]),
  )
  const projection = tf.add(inner(base, direction), blend(inner(byRow, direction), along))
  const offset = tf.add(
    inner(head, weight('readTexts.output.LayerNorm.bias', width)),
    tf.sum(weight('head.components.bias', components)),
  )
  return tf.add(tf.div(projection, tf.sqrt(tf.add(tf.div(squares, width), epsilon))), offset)
}
