import * as tf from '@tensorflow/tfjs'
import { bert } from '../neural/bert'
import type { BertConfig } from '../neural/checkpoint'
import { dense, totalOf } from '../neural/layers'
import type { Model, Scope } from '../neural/model'
import { classCount, widthsOf, type NetworkConfig } from './config'
import { mixedNarrater } from './mixed-network'
import { narrater, type Prediction } from './network'
import { READER_SENTIMENT } from './trained'

// Each target comes with a weight for its row. The weights hold the mean's divisor, the class
// weights, and zeros for quarters without text.

const LOSS_WEIGHTS = { components: 0.5, sentiment: 0.25, class: 0.25 }
const HEAD_PENALTY = 1e-4

function squaredError(scope: Scope, name: string, predicted: tf.Tensor): tf.Tensor {
  const error = tf.sub(predicted, scope.input(`${name}Target`, predicted.shape))
  return tf.sum(tf.mul(tf.mul(error, error), scope.input(`${name}Weight`, [predicted.shape[0], 1])))
}

function crossEntropy(scope: Scope, scores: tf.Tensor): tf.Tensor {
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(scores), scope.input('classTarget', scores.shape))))
}

/** Equation 11's terms. */
function taskLosses(
  scope: Scope,
  prediction: Prediction,
  { ablation }: NetworkConfig,
): tf.Tensor[] {
  const textShare = Number(ablation !== 'no-multitask')
  return [
    tf.mul(squaredError(scope, 'components', prediction.components), LOSS_WEIGHTS.components),
    tf.mul(
      squaredError(scope, 'sentiment', prediction.sentiment),
      textShare * LOSS_WEIGHTS.sentiment,
    ),
    tf.mul(crossEntropy(scope, prediction.classScores), textShare * LOSS_WEIGHTS.class),
  ]
}

/** The Narrater with its loss. With an encoder it reads tokens; without, the vectors that one gave. */
export function narraterModel(config: NetworkConfig, encoder?: BertConfig): Model {
  return (scope) => {
    const windows = scope.size('batch')
    const rows = windows * config.window
    const vectors = encoder
      ? bert(scope, encoder, rows, 'cls')
      : scope.input('vectors', [rows, config.width])
    const prediction = narrater(scope, config, vectors, windows)

    const heads = { components: config.components, class: classCount(config), sentiment: 1 }
    const penalties = Object.entries(heads).map(([name, outputs]) => {
      const weight = scope.weight(`head.${name}.weight`, [outputs, widthsOf(config).joint], 0)
      return tf.mul(tf.sum(tf.mul(weight, weight)), HEAD_PENALTY)
    })
    return {
      ...prediction,
      loss: totalOf([...taskLosses(scope, prediction, config), ...penalties]),
    }
  }
}

/** The mixed-frequency Narrater with its loss. */
export function mixedModel(config: NetworkConfig, series: number, offered: number): Model {
  return (scope) => {
    const windows = scope.size('batch')
    const vectors = scope.input('vectors', [windows * offered, config.width])
    const prediction = mixedNarrater(scope, config, series, vectors, windows)
    const prior = tf.mul(squaredError(scope, 'prior', prediction.prior), LOSS_WEIGHTS.components)
    return { ...prediction, loss: totalOf([...taskLosses(scope, prediction, config), prior]) }
  }
}

const READER_WEIGHTS = { profile: 0.4, class: 0.1 }

/**
 * The encoder on its own, with heads for an article's labels. It also learns the labeller's whole
 * profile of the article, which tells it far more than the class does.
 */
export function readerModel(encoder: BertConfig, profileSize: number, classes: number): Model {
  return (scope) => {
    const vectors = bert(scope, encoder, scope.size('batch'), 'cls')
    const head = (name: string, width: number) => dense(scope, name, vectors, width, 0)
    const terms = [
      squaredError(scope, 'sentiment', tf.tanh(head(READER_SENTIMENT, 1))),
      tf.mul(
        squaredError(scope, 'profile', head('reader.profile', profileSize)),
        READER_WEIGHTS.profile,
      ),
      tf.mul(crossEntropy(scope, head('reader.class', classes)), READER_WEIGHTS.class),
    ]
    return { loss: totalOf(terms) }
  }
}
