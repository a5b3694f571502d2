import * as tf from '@tensorflow/tfjs'
import { range } from '../stats/arrays'
import type { BertConfig } from './checkpoint'
import { attention, feedForward, HIDDEN, layerNorm, type BlockShape } from './layers'
import type { Batch, Scope } from './model'

export const WORDS = 'embeddings.word_embeddings.weight'
const POSITIONS = 'embeddings.position_embeddings.weight'
const TYPES = 'embeddings.token_type_embeddings.weight'

/** BERT (Devlin et al., 2018): one vector for each of `texts` texts, [texts, width]. */
export function bert(
  scope: Scope,
  config: BertConfig,
  texts: number,
  pooling: 'cls' | 'mean',
): tf.Tensor {
  const tokens = scope.size('tokens')
  const width = config.hidden_size
  const shape: BlockShape = {
    width,
    heads: config.num_attention_heads,
    inner: config.intermediate_size,
    epsilon: config.layer_norm_eps,
  }
  const byText = (x: tf.Tensor) => tf.reshape(x, [texts, tokens, width])

  const words = scope.lookup(WORDS, [config.vocab_size, width], texts * tokens)
  const positions = scope.lookup(POSITIONS, [config.max_position_embeddings, width], tokens)
  const type = scope.lookup(TYPES, [config.type_vocab_size, width], 1)
  const summed = tf.reshape(tf.add(byText(words), tf.add(positions, type)), [-1, width])
  let hidden = scope.dropout(layerNorm(scope, 'embeddings.LayerNorm', summed, shape.epsilon))

  const isToken = scope.input('isToken', [texts, 1, tokens])
  const bias = tf.reshape(tf.mul(tf.sub(1, isToken), HIDDEN), [texts, 1, 1, tokens])
  for (const layer of range(config.num_hidden_layers)) {
    // Nothing reads the last layer's other rows, and skipping them nearly halves a two-layer model.
    const clsOnly = pooling === 'cls' && layer === config.num_hidden_layers - 1
    const x = clsOnly
      ? tf.reshape(tf.slice(byText(hidden), [0, 0, 0], [texts, 1, width]), [texts, width])
      : hidden
    const name = `encoder.layer.${layer}`
    const rows = { x, memory: hidden, bias, batch: texts }
    hidden = feedForward(scope, name, attention(scope, `${name}.attention`, rows, shape), shape)
  }
  if (pooling === 'cls') return hidden
  const shares = tf.div(isToken, tf.sum(isToken, 2, true))
  return tf.reshape(tf.matMul(shares, byText(hidden)), [texts, width])
}

/** Tokenised texts, padded only to the longest among them. */
export function bertBatch(texts: Int32Array[]): Required<Batch> {
  const tokens = texts.reduce((longest, text) => Math.max(longest, text.length), 1)
  const words = new Int32Array(texts.length * tokens)
  const isToken = new Float32Array(words.length)
  texts.forEach((text, row) => {
    words.set(text, row * tokens)
    isToken.fill(1, row * tokens, row * tokens + text.length)
  })
  return {
    sizes: { batch: texts.length, tokens },
    inputs: { isToken },
    ids: { [WORDS]: words, [POSITIONS]: Int32Array.from(range(tokens)), [TYPES]: Int32Array.of(0) },
  }
}
