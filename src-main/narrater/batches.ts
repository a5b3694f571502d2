import { bertBatch } from '../neural/bert'
import type { Batch } from '../neural/model'
import { stack } from '../stats/arrays'
import { CLASSES } from '../text/classes'
import type { NetworkConfig } from './config'
import type { Segment } from './segments'
import type { LabelledText } from './texts'
import { textVectors, windowInputs } from './windows'

/** Simulated segments as a batch, with their texts as cached vectors or, for joint training, as tokens. */
export function segmentBatches(
  network: NetworkConfig,
  classWeights: number[],
  vectorOf: (text: LabelledText) => Float32Array,
) {
  const inputsOf = (segments: Segment[]) => ({
    ...windowInputs(network, segments),
    ...segmentTargets(segments, classWeights),
  })
  return {
    cachedBatch: (segments: Segment[]): Batch => ({
      sizes: { batch: segments.length },
      inputs: { ...inputsOf(segments), vectors: textVectors(network, segments, vectorOf) },
    }),
    jointBatch: (segments: Segment[]): Batch => {
      const tokens = segments.flatMap(({ rows }) =>
        rows.map(({ text }) => text?.tokens ?? Int32Array.of(0)),
      )
      const { sizes, inputs, ids } = bertBatch(tokens)
      return {
        sizes: { ...sizes, batch: segments.length },
        inputs: { ...inputs, ...inputsOf(segments) },
        ids,
      }
    },
  }
}

/** The inputs that the loss compares the network with. */
function segmentTargets(segments: Segment[], classWeights: number[]): Batch['inputs'] {
  const rows = segments.flatMap((segment) => segment.rows)
  return {
    ...textTargets(
      rows.map(({ text }) => text),
      classWeights,
    ),
    componentsTarget: stack(rows.map(({ components }) => components)),
    componentsWeight: new Float32Array(rows.length).fill(1 / rows.length),
  }
}

export function textTargets(texts: (LabelledText | undefined)[], classWeights: number[]) {
  const classTarget = new Float32Array(texts.length * CLASSES.length)
  const sentimentTarget = new Float32Array(texts.length)
  const sentimentWeight = new Float32Array(texts.length)
  texts.forEach((text, at) => {
    if (!text) return
    classTarget[at * CLASSES.length + text.class] = classWeights[text.class] / texts.length
    sentimentTarget[at] = text.sentiment
    sentimentWeight[at] = 1 / texts.length
  })
  return { classTarget, sentimentTarget, sentimentWeight }
}
