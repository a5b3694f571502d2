import { mean, rootMeanSquare } from 'simple-statistics'
import type { Batch } from '../neural/model'
import type { Program } from '../neural/program'
import { argmax, chunks, range, rowOf } from '../stats/arrays'
import { CLASSES, NOISE } from '../text/classes'
import type { Segment } from './segments'

/** Errors are in standardised units. `filter` is the factor model's own one-step forecast. */
export interface Scores {
  accuracy: number
  f1: number[]
  sentimentRmse: number
  network: ComponentErrors
  filter: ComponentErrors
}

export interface ComponentErrors {
  cycle: number
  components: number[]
}

const BATCH = 32

export const cycleOf = (components: ArrayLike<number>): number =>
  range(NOISE).reduce((total, c) => total + components[c], 0)

/** Scores each segment's last row, the only one that is sure not to have read later texts. */
export async function scoreLastRows(
  program: Program,
  indices: number[],
  segmentAt: (index: number) => Segment,
  batchOf: (segments: Segment[]) => Batch,
  advance: (count: number) => unknown,
): Promise<Scores> {
  const cases: {
    truth: Segment['rows'][number]
    components: number[]
    class: number
    sentiment: number
  }[] = []
  for (const group of chunks(indices, BATCH)) {
    const segments = group.map(segmentAt)
    const { components, classScores, sentiment } = await program.run(batchOf(segments))
    segments.forEach(({ rows }, s) => {
      const last = (s + 1) * rows.length - 1
      cases.push({
        truth: rows[rows.length - 1],
        components: [...rowOf(components, CLASSES.length, last)],
        class: argmax(rowOf(classScores, CLASSES.length, last)),
        sentiment: sentiment[last],
      })
    })
    await advance(group.length)
  }

  const errorsOf = (estimates: number[][]): ComponentErrors => {
    const errors = estimates.map((row, i) => row.map((x, c) => x - cases[i].truth.components[c]))
    return {
      cycle: rootMeanSquare(errors.map(cycleOf)),
      components: CLASSES.map((_, c) => rootMeanSquare(errors.map((row) => row[c]))),
    }
  }
  const predicted = cases.map((one) => one.class)
  const actual = cases.map(({ truth }) => truth.text!.class)
  return {
    accuracy: mean(predicted.map((value, i) => Number(value === actual[i]))),
    f1: CLASSES.map((_, c) => f1Score(predicted, actual, c)),
    sentimentRmse: rootMeanSquare(
      cases.map(({ sentiment, truth }) => sentiment - truth.text!.sentiment),
    ),
    network: errorsOf(cases.map(({ components }) => components)),
    filter: errorsOf(cases.map(({ truth }) => truth.anchor)),
  }
}

export function f1Score(predicted: number[], actual: number[], target: number): number {
  const hits = predicted.filter((value, i) => value === target && actual[i] === target).length
  return (2 * hits) / ([...predicted, ...actual].filter((value) => value === target).length || 1)
}
