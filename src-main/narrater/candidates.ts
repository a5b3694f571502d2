import * as tf from '@tensorflow/tfjs'
import { feedForward, HIDDEN, joinHeads, project, totalOf } from '../neural/layers'
import type { Model, Scope } from '../neural/model'
import { range } from '../stats/arrays'

import { blendedFit, type Part } from './blended-fit'
import { CONTEXT_INPUTS, widthsOf, type NetworkConfig } from './config'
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
 * The network's output for one window with each of many candidates as the text of one row, which
 * `later` more rows follow. Only that text changes, so the window is computed once, and each
 * candidate adds one key and one value to the text block, and one for each of those rows to
 * equation 7. Outputs are the last row's, [candidates, ·], and with `fits` each row's sum of
 * components, [candidates, rows].
 */
export function candidateModel(config: NetworkConfig, later: number, fits: boolean): Model {
  const { window, width } = config
  return (scope) => {
    const count = scope.size('batch')
    const vectors = scope.input('vectors', [window, width])
    // One-hot, so that one graph serves the first quarters too, when the window is not yet full.
    const places = range(later + 1).map((row) => scope.input(`place${row}`, [window, 1]))
    const rowAt = (place: tf.Tensor, table: tf.Tensor) => tf.sum(tf.mul(table, place), -2, true)

    // Equation 2 from the candidates' row on: the block is causal, so no earlier row changes.
    const waves = positions(config, widthsOf(config).joint)
    const context = scope.input('context', [window, CONTEXT_INPUTS])
    const memory = tf.add(embedText(scope, config, vectors, context), waves)
    const embedded = embedText(
      scope,
      config,
      scope.input('candidates', [count, width]),
      scope.input('candidateContext', [count, CONTEXT_INPUTS]),
    )
    const tried = { place: places[0], rows: tf.add(embedded, rowAt(places[0], waves)) }
    const changed = places.map((place, row) => {
      const x = row ? rowAt(place, memory) : tried.rows
      const bias = rowAt(place, causalBias(scope, 'texts', config))
      const attention = { x, memory, bias, own: [tried], isShared: row > 0 }
      const attended = attend(scope, 'texts.attention', attention, config)
      return { place, rows: feedForward(scope, 'texts', attended, blockShape(config, attended)) }
    })

    const x = decode(scope, config, 1)
    const bias = textBias(scope, config, 1)
    const readout = { memory: encodeTexts(scope, config, vectors, 1), own: changed, isShared: true }
    const anchor = scope.input('anchor', [window, config.components])
    const last = (table: tf.Tensor) => rowAt(places[later], table)
    const fused = attend(scope, 'readTexts', { ...readout, x: last(x), bias: last(bias) }, config)
    const outputs = { ...heads(scope, config, fused, last(anchor)), fused }
    if (!fits) return outputs
    const parts = partsOf(scope, 'readTexts', { ...readout, x, bias }, config)
    const fit = blendedFit(scope, x, parts, {
      ...blockShape(config, x),
      components: config.components,
    })
    return { ...outputs, fitted: tf.add(fit, tf.sum(anchor, 1)) }
  }
}

interface Attention {
  /** The queries: rows that all candidates share, or else one row for each candidate. */
  x: tf.Tensor
  isShared: boolean
  memory: tf.Tensor
  /** Each candidate's own rows, and the places in `memory` that they take. */
  own: { place: tf.Tensor; rows: tf.Tensor }[]
  bias: tf.Tensor
}

/** A softmax with more keys is a blend of the softmax without them and of their values. */
function partsOf(
  scope: Scope,
  name: string,
  { x, isShared, memory, own, bias }: Attention,
  config: NetworkConfig,
): { own: Part[]; shared: Part } {
  const shape = blockShape(config, x)
  const count = own[0].rows.shape[0]
  const keysAt = own.map(({ place }) => tf.reshape(place, [config.window]))

  const queries = project(scope, name, 'query', x, 1, shape)
  const keys = project(scope, name, 'key', memory, 1, shape)
  const masked = tf.add(bias, tf.mul(totalOf(keysAt), HIDDEN))
  const scores = tf.add(tf.matMul(queries, keys, false, true), masked)
  const context = tf.matMul(tf.softmax(scores), project(scope, name, 'value', memory, 1, shape))

  // Swaps [1, heads, candidates, ·] and [candidates, heads, 1, ·].
  const swap = (t: tf.Tensor) => tf.transpose(t, [2, 1, 0, 3])
  const arrange = (t: tf.Tensor) => (isShared ? t : swap(t))
  const parts = own.map(({ rows }, i) => {
    const key = project(scope, name, 'key', rows, 1, shape)
    const match = isShared
      ? tf.transpose(tf.matMul(key, queries, false, true), [2, 1, 3, 0])
      : swap(tf.sum(tf.mul(queries, key), -1, true))
    return {
      score: tf.add(match, tf.sum(tf.mul(bias, keysAt[i]), -1, true)),
      value: project(scope, name, 'value', rows, count, shape),
    }
  })
  parts.push({ score: arrange(tf.logSumExp(scores, -1, true)), value: arrange(context) })

  const top = parts.map(({ score }) => score).reduce((a, b) => tf.maximum(a, b))
  const weights = parts.map(({ score }) => tf.exp(tf.sub(score, top)))
  const shares = parts.map(({ value }, i) => ({
    value,
    share: tf.div(weights[i], totalOf(weights)),
  }))
  return { own: shares.slice(0, -1), shared: shares.at(-1)! }
}

/** One row for each candidate. */
function attend(
  scope: Scope,
  name: string,
  attention: Attention,
  config: NetworkConfig,
): tf.Tensor {
  const { own, shared } = partsOf(scope, name, attention, config)
  const blended = totalOf([...own, shared].map(({ share, value }) => tf.mul(share, value)))
  return joinHeads(scope, name, attention.x, blended, blockShape(config, attention.x))
}
