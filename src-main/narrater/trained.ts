import type { FactorEstimate } from '../macro/factor-model'
import type { Checkpoint } from '../neural/checkpoint'
import type { Weights } from '../neural/model'
import { dot, range } from '../stats/arrays'
import { regress } from '../stats/regression'
import type { NetworkConfig } from './config'
import type { MoodModel } from './mood'

/** A trained Narrater. `weights` holds the fine-tuned encoder's and those of the other layers. */
export interface Narrater extends Checkpoint {
  network: NetworkConfig
  maxTokens: number
  mood?: MoodModel
  /** The factor model that it was trained on, and whose filter it corrects. */
  factors: Pick<FactorEstimate, 'model' | 'names' | 'first' | 'moments'>
  /** Its components' names. */
  classes: string[]
  topics: string[]
}

export const READER_SENTIMENT = 'reader.sentiment'

/** The encoder's own reading of an article, which depends on nothing but its text. */
export function readSentiment(weights: Weights, vector: Float32Array): number {
  const { values } = weights[`${READER_SENTIMENT}.weight`]
  return Math.tanh(dot(values, vector) + weights[`${READER_SENTIMENT}.bias`].values[0])
}

const MAX_SENTIMENT = 0.99

/** Fits that reading to an encoder that was trained without it, by ridge regression. */
export function fitSentimentReading(
  weights: Weights,
  texts: { vector: Float32Array; sentiment: number }[],
): void {
  const width = texts[0].vector.length
  const penalties = range(width).map((i) => range(width + 1).map((j) => Number(i === j)))
  const { coefficients } = regress(
    [...texts.map(({ vector }) => [...vector, 1]), ...penalties],
    [
      ...texts.map(({ sentiment }) => Math.atanh(MAX_SENTIMENT * sentiment)),
      ...penalties.map(() => 0),
    ],
  )
  weights[`${READER_SENTIMENT}.weight`].values.set(coefficients.slice(0, width))
  weights[`${READER_SENTIMENT}.bias`].values[0] = coefficients[width]
}
