import * as tf from '@tensorflow/tfjs'
import { attention, dense, feedForward, HIDDEN, type BlockShape } from '../neural/layers'
import type { Scope } from '../neural/model'
import { range } from '../stats/arrays'
import {
  classCount,
  CONTEXT_INPUTS,
  decoderInputCount,
  widthsOf,
  type NetworkConfig,
} from './config'

// The Narrater after its text encoder: equations 2 to 10. Tensors are [windows × rows, width].
// Row t holds the series and cycle of quarter t and the text of quarter t + 1, which it predicts.

export type Prediction = {
  /** Each shock's part, and noise. */
  components: tf.Tensor
  classScores: tf.Tensor
  sentiment: tf.Tensor
}

export type Layout = Pick<NetworkConfig, 'window' | 'heads'>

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
  const fused = attention(scope, 'readTexts', rows, blockShape(config, decoded))
  return heads(
    scope,
    config,
    fused,
    scope.input('anchor', [windows * config.window, config.components]),
  )
}

/** Equation 2. */
export function encodeTexts(
  scope: Scope,
  config: NetworkConfig,
  vectors: tf.Tensor,
  windows: number,
) {
  const context = scope.input('context', [windows * config.window, CONTEXT_INPUTS])
  return causalBlock(scope, 'texts', embedText(scope, config, vectors, context), config, windows)
}

/** A text's vector, or nothing where the quarter has none, with the quarter's mean sentiment. */
export function embedText(
  scope: Scope,
  config: NetworkConfig,
  vectors: tf.Tensor,
  given: tf.Tensor,
) {
  const { joint } = widthsOf(config)
  const context = config.ablation === 'no-text' ? tf.mul(given, 0) : given
  const hasText = tf.slice(context, [0, 0], [-1, 1])
  const text = tf.mul(resize(scope, 'texts.compress', vectors, joint), hasText)
  return tf.add(text, dense(scope, 'texts.context', context, joint))
}

/** Equations 3 to 6. */
export function decode(scope: Scope, config: NetworkConfig, windows: number): tf.Tensor {
  const { series: width, joint } = widthsOf(config)
  const x = stream(scope, 'decoder', [decoderInputCount(config), width], config, windows)
  if (config.ablation === 'no-series') return x
  const memory = stream(scope, 'series', [config.series, width], config, windows)
  const bias = causalBias(scope, 'readSeries', config)
  const read = attention(
    scope,
    'readSeries',
    { x, memory, bias, batch: windows },
    blockShape(config, x),
  )
  return resize(scope, 'series.expand', read, joint)
}

/** The input `name`, a few numbers for each row, embedded and passed through a causal block. */
export function stream(
  scope: Scope,
  name: string,
  [columns, width]: number[],
  layout: Layout,
  windows: number,
) {
  const values = scope.input(name, [windows * layout.window, columns])
  return causalBlock(scope, name, dense(scope, `${name}.embed`, values, width), layout, windows)
}

/** Equations 8 to 10. The regression head corrects `anchor`, which is zero without anchoring. */
export function heads(
  scope: Scope,
  config: NetworkConfig,
  fused: tf.Tensor,
  anchor: tf.Tensor,
): Prediction {
  const head = (name: string, width: number) => dense(scope, `head.${name}`, fused, width, 0)
  return {
    components: tf.add(anchor, head('components', config.components)),
    classScores: head('class', classCount(config)),
    sentiment: tf.tanh(head('sentiment', 1)),
  }
}

export function blockShape({ heads }: Layout, x: tf.Tensor): BlockShape {
  const width = x.shape[1]!
  return { width, heads, inner: 2 * width, epsilon: 1e-5 }
}

function resize(scope: Scope, name: string, x: tf.Tensor, width: number): tf.Tensor {
  return x.shape[1] === width ? x : dense(scope, name, x, width)
}

function causalBlock(
  scope: Scope,
  name: string,
  embedded: tf.Tensor,
  layout: Layout,
  batch: number,
) {
  const shape = blockShape(layout, embedded)
  const byWindow = tf.reshape(embedded, [-1, layout.window, shape.width])
  const x = tf.reshape(tf.add(byWindow, positions(layout, shape.width)), [-1, shape.width])
  const rows = { x, memory: x, bias: causalBias(scope, name, layout), batch }
  return feedForward(scope, name, attention(scope, `${name}.attention`, rows, shape), shape)
}

/** Sinusoids, [rows, width]. */
export function positions({ window }: Layout, width: number): tf.Tensor {
  const wave = (row: number, i: number) =>
    (i % 2 ? Math.cos : Math.sin)(row / 10_000 ** ((i - (i % 2)) / width))
  return tf.tensor2d(range(window).map((row) => range(width).map((i) => wave(row, i))))
}

/** [windows, heads, rows, rows]: the bias of equation 7. */
export function textBias(scope: Scope, layout: Layout, windows: number): tf.Tensor {
  const hidden = scope.input('hiddenTexts', [windows, 1, layout.window, layout.window])
  return tf.add(distanceBias(scope, 'readTexts', layout), tf.mul(hidden, HIDDEN))
}

/** [heads, rows, rows]: a row sees itself and the past. */
export function causalBias(scope: Scope, name: string, layout: Layout): tf.Tensor {
  const rows = range(layout.window)
  const future = tf.tensor2d(rows.map((query) => rows.map((key) => (key > query ? HIDDEN : 0))))
  return tf.add(distanceBias(scope, name, layout), future)
}

// Adam moves a weight by about its learning rate, too slowly for a score that must move by units.
export const BIAS_SCALE = 10

/** Head h starts by favouring lag h, so training need not discover from the sinusoids which row is whose. */
export const initialBias = (head: number, lag: number) =>
  -Math.min(12, (Math.abs(lag - head) * 6) / 3 ** head) / BIAS_SCALE

/** [heads, rows, rows]: a learned score for each distance between two rows. */
function distanceBias(scope: Scope, name: string, { window, heads }: Layout): tf.Tensor {
  const lags = 2 * window - 1
  const initial = (index: number) =>
    initialBias(Math.floor(index / lags), (index % lags) - (window - 1))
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
