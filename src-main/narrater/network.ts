import * as tf from '@tensorflow/tfjs'
import { attention, dense, feedForward, HIDDEN, type BlockShape } from '../neural/layers'
import type { Scope } from '../neural/model'
import { range } from '../stats/arrays'
import { CLASSES } from '../text/classes'
import { CONTEXT_INPUTS, decoderInputCount, type NetworkConfig } from './config'

// The Narrater after its text encoder: equations 2 to 10. Tensors are [windows × rows, width].
// Row t holds the series and cycle of quarter t and the text of quarter t + 1, which it predicts.

export type Prediction = {
  /** Demand, supply and noise. */
  components: tf.Tensor
  classScores: tf.Tensor
  sentiment: tf.Tensor
}

export function narrater(
  scope: Scope,
  config: NetworkConfig,
  vectors: tf.Tensor,
  windows: number,
): Prediction {
  const texts = encodeTexts(scope, config, vectors, windows)
  const decoded = decode(scope, config, windows)

  // Equation 7. Where later texts are visible, they smooth the estimates of earlier quarters.
  const bias = textBias(scope, config, windows)
  const rows = { x: decoded, memory: texts, bias, batch: windows }
  const fused = attention(scope, 'readTexts', rows, blockShape(config))

  return heads(scope, fused, scope.input('anchor', [windows * config.window, CLASSES.length]))
}

/** Equation 2. */
export function encodeTexts(
  scope: Scope,
  config: NetworkConfig,
  vectors: tf.Tensor,
  windows: number,
) {
  const context = scope.input('context', [windows * config.window, CONTEXT_INPUTS])
  const embedded = withPositions(embedText(scope, config, vectors, context), config)
  return causalBlock(scope, 'texts', embedded, config, windows)
}

/** A text's vector, or nothing where the quarter has none, with the quarter's mean sentiment. */
export function embedText(
  scope: Scope,
  config: NetworkConfig,
  vectors: tf.Tensor,
  context: tf.Tensor,
) {
  const hasText = tf.slice(context, [0, 0], [-1, 1])
  return tf.add(tf.mul(vectors, hasText), dense(scope, 'texts.context', context, config.width))
}

/** Equations 3 to 6. */
export function decode(scope: Scope, config: NetworkConfig, windows: number): tf.Tensor {
  const stream = (name: string, columns: number) => {
    const values = scope.input(name, [windows * config.window, columns])
    const embedded = withPositions(dense(scope, `${name}.embed`, values, config.width), config)
    return causalBlock(scope, name, embedded, config, windows)
  }
  const memory = stream('series', config.series)
  const x = stream('decoder', decoderInputCount(config))
  const bias = causalBias(scope, 'readSeries', config)
  return attention(scope, 'readSeries', { x, memory, bias, batch: windows }, blockShape(config))
}

/** Equations 8 to 10. The regression head corrects `anchor`, which is zero without anchoring. */
export function heads(scope: Scope, fused: tf.Tensor, anchor: tf.Tensor): Prediction {
  const head = (name: string, width: number) => dense(scope, `head.${name}`, fused, width, 0)
  return {
    components: tf.add(anchor, head('components', CLASSES.length)),
    classScores: head('class', CLASSES.length),
    sentiment: tf.tanh(head('sentiment', 1)),
  }
}

export function blockShape({ width, heads }: NetworkConfig): BlockShape {
  return { width, heads, inner: 2 * width, epsilon: 1e-5 }
}

function causalBlock(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  config: NetworkConfig,
  batch: number,
) {
  const shape = blockShape(config)
  const rows = { x, memory: x, bias: causalBias(scope, name, config), batch }
  return feedForward(scope, name, attention(scope, `${name}.attention`, rows, shape), shape)
}

/** Sinusoids, [rows, width]. */
export function positions({ window, width }: NetworkConfig): tf.Tensor {
  const wave = (row: number, i: number) =>
    (i % 2 ? Math.cos : Math.sin)(row / 10_000 ** ((i - (i % 2)) / width))
  return tf.tensor2d(range(window).map((row) => range(width).map((i) => wave(row, i))))
}

function withPositions(x: tf.Tensor, config: NetworkConfig): tf.Tensor {
  const byWindow = tf.reshape(x, [-1, config.window, config.width])
  return tf.reshape(tf.add(byWindow, positions(config)), [-1, config.width])
}

/** [windows, heads, rows, rows]: the bias of equation 7. */
export function textBias(scope: Scope, config: NetworkConfig, windows: number): tf.Tensor {
  const hidden = scope.input('hiddenTexts', [windows, 1, config.window, config.window])
  return tf.add(distanceBias(scope, 'readTexts', config), tf.mul(hidden, HIDDEN))
}

/** [heads, rows, rows]: a row sees itself and the past. */
export function causalBias(scope: Scope, name: string, config: NetworkConfig): tf.Tensor {
  const rows = range(config.window)
  const future = tf.tensor2d(rows.map((query) => rows.map((key) => (key > query ? HIDDEN : 0))))
  return tf.add(distanceBias(scope, name, config), future)
}

// Adam moves a weight by about its learning rate, too slowly for a score that must move by units.
const BIAS_SCALE = 10

/**
 * [heads, rows, rows]: a learned score for each distance between two quarters. Head h starts by
 * favouring lag h, so training need not discover from the sinusoids which row is whose.
 */
function distanceBias(scope: Scope, name: string, { window, heads }: NetworkConfig): tf.Tensor {
  const lags = 2 * window - 1
  const initial = (index: number) => {
    const [head, lag] = [Math.floor(index / lags), (index % lags) - (window - 1)]
    return -Math.min(12, (Math.abs(lag - head) * 6) / 3 ** head) / BIAS_SCALE
  }
  const scores = scope.weight(`${name}.distance`, [heads, lags], initial)
  const spread = new Float32Array(lags * window * window)
  for (const query of range(window)) {
    for (const key of range(window)) {
      spread[((query - key + window - 1) * window + query) * window + key] = BIAS_SCALE
    }
  }
  const byPair = tf.matMul(scores, tf.tensor2d(spread, [lags, window * window]))
  return tf.reshape(byPair, [heads, window, window])
}
