import type { FactorEstimate } from '../macro/factor-model'
import type { Checkpoint } from '../neural/checkpoint'
import type { Weights } from '../neural/model'
import { dot } from '../stats/arrays'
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
