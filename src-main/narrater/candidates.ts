import * as tf from '@tensorflow/tfjs'
import { feedForward, HIDDEN, joinHeads, project } from '../neural/layers'
import type { Model, Scope } from '../neural/model'
import { CLASSES } from '../text/classes'
import { CONTEXT_INPUTS, type NetworkConfig } from './config'
import {
  blockShape,
  causalBias,
  decode,
  embedText,
  encodeTexts,
  heads,
  positions,
  textBias,
} from './network'

/**
 * The network's output for one window with each of many candidates as the text of one row, the last
 * in use. Only that text changes, so the window is computed once, and each candidate adds one key
 * and one value to the text block and to equation 7. Outputs are [candidates × rows, ·].
 */
export function candidateModel(config: NetworkConfig): Model {
  const { window, width } = config
  const shape = blockShape(config)
  return (scope) => {
    const count = scope.size('batch')
    const vectors = scope.input('vectors', [window, width])
    // One-hot, so that one graph serves the first quarters too, when the window is not yet full.
    const isLast = scope.input('isLast', [window, 1])
    const lastRowOf = (table: tf.Tensor) => tf.sum(tf.mul(table, isLast), -2, true)

    // Equation 2 for the candidates alone: the block is causal, so no earlier row changes.
    const context = scope.input('context', [window, CONTEXT_INPUTS])
    const candidates = scope.input('candidates', [count, width])
    const x = tf.add(
      embedText(scope, config, candidates, lastRowOf(context)),
      lastRowOf(positions(config)),
    )
    const memory = tf.add(embedText(scope, config, vectors, context), positions(config))
    const bias = lastRowOf(causalBias(scope, 'texts', config))
    const attended = attend(
      scope,
      'texts.attention',
      { x, memory, bias, own: x, isLast },
      config,
      'one row',
    )
    const own = feedForward(scope, 'texts', attended, shape)

    const rows = {
      x: decode(scope, config, 1),
      memory: encodeTexts(scope, config, vectors, 1),
      bias: textBias(scope, config, 1),
    }
    const fused = attend(scope, 'readTexts', { ...rows, own, isLast }, config, 'all rows')
    return heads(scope, fused, repeated(scope.input('anchor', [window, CLASSES.length]), count))
  }
}

interface Attention {
  /** The queries: a row for each candidate, or a window's rows that all candidates share. */
  x: tf.Tensor
  /** The window's keys. The last row's is ignored, and each candidate's `own` takes its place. */
  memory: tf.Tensor
  own: tf.Tensor
  bias: tf.Tensor
  isLast: tf.Tensor
}

/** A softmax with one more key is a blend of the softmax without it and that key's value. */
function attend(
  scope: Scope,
  name: string,
  { x, memory, own, bias, isLast }: Attention,
  config: NetworkConfig,
  queried: 'one row' | 'all rows',
): tf.Tensor {
  const shape = blockShape(config)
  const count = own.shape[0]
  const lastKey = tf.reshape(isLast, [config.window])
  const queries = project(scope, name, 'query', x, 1, shape)
  const keys = project(scope, name, 'key', memory, 1, shape)
  const scores = tf.add(
    tf.matMul(queries, keys, false, true),
    tf.add(bias, tf.mul(lastKey, HIDDEN)),
  )
  const context = tf.matMul(tf.softmax(scores), project(scope, name, 'value', memory, 1, shape))
  const hurdle = tf.sub(tf.logSumExp(scores, -1, true), tf.sum(tf.mul(bias, lastKey), -1, true))

  // [1, heads, queries, ·] becomes [candidates, heads, 1, ·] where each candidate has its own query.
  const arrange = (t: tf.Tensor) => (queried === 'one row' ? tf.transpose(t, [2, 1, 0, 3]) : t)
  const ownKey = project(scope, name, 'key', own, count, shape)
  const ownValue = project(scope, name, 'value', own, count, shape)
  const ownScore = tf.sum(tf.mul(arrange(queries), ownKey), -1, true)
  const share = tf.sigmoid(tf.sub(ownScore, arrange(hurdle)))
  const blended = tf.add(arrange(context), tf.mul(share, tf.sub(ownValue, arrange(context))))
  return joinHeads(scope, name, queried === 'one row' ? x : repeated(x, count), blended, shape)
}

function repeated(rows: tf.Tensor, times: number): tf.Tensor {
  return tf.reshape(tf.mul(tf.ones([times, 1, 1]), rows), [-1, rows.shape[1]!])
}
