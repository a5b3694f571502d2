import * as tf from '@tensorflow/tfjs'
import { attention, dense, layerNorm } from '../neural/layers'
import type { Scope } from '../neural/model'
import { decoderInputCount, type NetworkConfig } from './config'
import { BIAS_SCALE, blockShape, initialBias, stream, type Prediction } from './network'
import { READER_SENTIMENT } from './trained'

/** It predicts the cycle and noise, and no split. */
export const MIXED_COMPONENTS = 2

const INITIAL_SHARPNESS = 20

/**
 * Appendix B.5: the decoder's last row reads monthly series, and then attends to the articles that
 * one quarter offers. `vectors` has as many of them for each window. The class scores are equation
 * 19's, and `prior` is the estimate before any text.
 */
export function mixedNarrater(
  scope: Scope,
  config: NetworkConfig,
  series: number,
  vectors: tf.Tensor,
  windows: number,
): Prediction & { prior: tf.Tensor } {
  const { width, window, heads } = config
  const months = 3 * window
  // Each month also says whether it has been published.
  const memory = stream(scope, 'months', [series + 1, width], { heads, window: months }, windows)
  const decoded = stream(scope, 'decoder', [decoderInputCount(config), width], config, windows)
  const byWindow = (x: tf.Tensor) => tf.reshape(x, [windows, -1, width])
  const x = tf.reshape(tf.slice(byWindow(decoded), [0, window - 1, 0], [windows, 1, width]), [
    windows,
    width,
  ])
  const recency = scope.weight('readMonths.distance', [heads, 1, months], (i) =>
    initialBias(Math.floor(i / months), months - 1 - (i % months)),
  )
  const shape = blockShape(config, x)
  const state = attention(
    scope,
    'readMonths',
    { x, memory, bias: tf.mul(recency, BIAS_SCALE), batch: windows },
    shape,
  )
  const prior = tf.add(
    scope.input('anchor', [windows, MIXED_COMPONENTS]),
    dense(scope, 'head.prior', state, MIXED_COMPONENTS, 0),
  )

  // One label a window is too little to learn "the nearest in tone" from. Its square is a product
  // of a query and a key too, so it is built in, and the learned ones add to it.
  const sentiment = tf.tanh(dense(scope, READER_SENTIMENT, vectors, 1, 0))
  const gap = tf.sub(
    tf.reshape(sentiment, [windows, 1, -1]),
    tf.reshape(tf.tanh(tf.slice(prior, [0, 0], [windows, 1])), [windows, 1, 1]),
  )
  const query = byWindow(dense(scope, 'select.query', state, width, 0))
  const match = tf.matMul(query, byWindow(dense(scope, 'select.key', vectors, width)), false, true)
  const scores = tf.sub(
    tf.div(match, Math.sqrt(width)),
    tf.mul(tf.mul(gap, gap), scope.weight('select.sharpness', [1], INITIAL_SHARPNESS)),
  )

  const read = tf.matMul(tf.softmax(scores), byWindow(dense(scope, 'select.value', vectors, width)))
  const fused = layerNorm(
    scope,
    'select.LayerNorm',
    tf.add(state, tf.reshape(read, [windows, width])),
    shape.epsilon,
  )
  return {
    components: tf.add(prior, dense(scope, 'head.components', fused, MIXED_COMPONENTS, 0)),
    classScores: tf.reshape(scores, [windows, -1]),
    sentiment,
    prior,
  }
}
