import { mean, rootMeanSquare } from 'simple-statistics'
import { range } from '../stats/arrays'
import type { LabelledText } from './texts'

/** One simulated quarter, and what the network made of it. */
export interface Case {
  text: LabelledText
  truth: number[]
  anchor: number[]
  components: number[]
  actual: number
  predicted: number
  sentiment: number
}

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

/** All but the last, which is noise. */
export const cycleOf = (components: ArrayLike<number>): number =>
  range(components.length - 1).reduce((total, c) => total + components[c], 0)

export function scoreCases(cases: Case[], classes: number): Scores {
  const errorsOf = (estimates: number[][]): ComponentErrors => {
    const errors = estimates.map((row, i) => row.map((x, c) => x - cases[i].truth[c]))
    return {
      cycle: rootMeanSquare(errors.map(cycleOf)),
      components: errors[0].map((_, c) => rootMeanSquare(errors.map((row) => row[c]))),
    }
  }
  const predicted = cases.map((one) => one.predicted)
  const actual = cases.map((one) => one.actual)
  return {
    accuracy: mean(predicted.map((value, i) => Number(value === actual[i]))),
    f1: range(classes).map((c) => f1Score(predicted, actual, c)),
    sentimentRmse: rootMeanSquare(cases.map(({ sentiment, text }) => sentiment - text.sentiment)),
    network: errorsOf(cases.map(({ components }) => components)),
    filter: errorsOf(cases.map(({ anchor }) => anchor)),
  }
}

/** The three scores that the paper's tables report. */
export const mainScores = ({ accuracy, sentimentRmse, network }: Scores) => ({
  accuracy,
  sentiment: sentimentRmse,
  cycle: network.cycle,
})
export type MainScores = ReturnType<typeof mainScores>

export function f1Score(predicted: number[], actual: number[], target: number): number {
  const hits = predicted.filter((value, i) => value === target && actual[i] === target).length
  return (2 * hits) / ([...predicted, ...actual].filter((value) => value === target).length || 1)
}
