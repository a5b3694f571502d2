import type { Batch } from '../neural/model'
import { stack } from '../stats/arrays'
import { CLASSES } from '../text/classes'
import type { Segment } from './segments'
import type { LabelledText } from './texts'

/** The inputs that the loss compares the network with. */
export function segmentTargets(segments: Segment[], classWeights: number[]): Batch['inputs'] {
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
