import type { BertConfig } from '../neural/checkpoint'
import type { Batch, Model, Outputs } from '../neural/model'
import { argmax, rowOf, stack } from '../stats/arrays'
import { classCount, type NetworkConfig } from './config'
import { narraterModel } from './loss'
import { createSimulator, type Segment, type Simulation } from './segments'
import { textPool, type LabelledText } from './texts'
import type { Case } from './validation'
import { windowInputs } from './windows'

/** A network with the simulated task that it learns. The one trainer takes any. */
export interface Course<S> {
  /** With an encoder it reads tokens; without, the vectors that the encoder gave earlier. */
  model(encoder?: BertConfig): Model
  /** Segment `index` is always the same economy, whichever texts it quotes. */
  quoting(texts: LabelledText[]): (index: number, purpose: 'training' | 'scoring') => S
  textsOf(segment: S): (LabelledText | undefined)[]
  /** All but the texts. */
  inputsOf(segments: S[]): Batch['inputs']
  /** Each segment's last quarter, the only one that is sure not to have read later texts. */
  casesOf(segments: S[], outputs: Outputs): Case[]
  classes: number
  /** For permutation tests: a segment with one kind of input taken from another. */
  swaps: Record<string, (segment: S, donor: S) => S>
}

export function quarterlyCourse(network: NetworkConfig, simulation: Simulation): Course<Segment> {
  const simulator = createSimulator(network, simulation)
  const classes = classCount(network)
  return {
    classes,
    model: (encoder) => narraterModel(network, encoder),
    quoting(texts) {
      const draw = textPool(texts)
      return (index, purpose) => simulator.segment(index, draw, purpose)
    },
    textsOf: ({ rows }) => rows.map(({ text }) => text),
    inputsOf(segments) {
      const rows = segments.flatMap((segment) => segment.rows)
      return {
        ...windowInputs(network, segments),
        ...textTargets(
          rows.map(({ text }) => text),
          classes,
          simulator.classWeights,
        ),
        ...componentTargets(
          'components',
          rows.map(({ components }) => components),
        ),
      }
    },
    casesOf: (segments, outputs) =>
      segments.map(({ rows }, s) => {
        const last = (s + 1) * rows.length - 1
        const { text, components: truth, anchor } = rows.at(-1)!
        return {
          ...{ text: text!, truth, anchor, actual: text!.subclass },
          components: [...rowOf(outputs.components, network.components, last)],
          predicted: argmax(rowOf(outputs.classScores, classes, last)),
          sentiment: outputs.sentiment[last],
        }
      }),
    swaps: {
      text: swapping('text', 'mood'),
      series: swapping('series'),
      ...(network.anchored && { 'series and filter': swapping('series', 'cycle', 'anchor') }),
    },
  }
}

function swapping(...fields: (keyof Segment['rows'][number])[]) {
  return (segment: Segment, donor: Segment): Segment => ({
    ...segment,
    rows: segment.rows.map((row, r) => ({
      ...row,
      ...Object.fromEntries(fields.map((field) => [field, donor.rows[r][field]])),
    })),
  })
}

export function componentTargets(name: string, rows: number[][]): Batch['inputs'] {
  return {
    [`${name}Target`]: stack(rows),
    [`${name}Weight`]: new Float32Array(rows.length).fill(1 / rows.length),
  }
}

export function textTargets(
  texts: (LabelledText | undefined)[],
  classes: number,
  classWeights?: number[],
) {
  const classTarget = new Float32Array(texts.length * classes)
  const sentimentTarget = new Float32Array(texts.length)
  const sentimentWeight = new Float32Array(texts.length)
  texts.forEach((text, at) => {
    if (!text) return
    classTarget[at * classes + text.subclass] = (classWeights?.[text.class] ?? 1) / texts.length
    sentimentTarget[at] = text.sentiment
    sentimentWeight[at] = 1 / texts.length
  })
  return { classTarget, sentimentTarget, sentimentWeight }
}
