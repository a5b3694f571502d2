import type { FactorModel } from '../macro/factor-model'
import { planFilter, runFilter, runSmoother } from '../macro/kalman'
import { GDP } from '../macro/panel'
import { stateSpace } from '../macro/state-space'
import { range } from '../stats/arrays'
import { zScore } from '../stats/moments'

import type { Inference, Trial, Tried } from './inference'
import type { Narrater } from './trained'
import { cycleOf } from './validation'
import type { Knowledge, Row } from './windows'

/** A quarter that has been narrated. Values are in standardised units throughout. */
export interface Told {
  row: Row<Float32Array>
  /** Each shock's part and noise, from the quarter's news and the series up to the quarter before. */
  realTime: number[]
}

/** What the network makes of the last quarter with one article as its text, or an earlier one's. */
export type Candidate = Tried

export type Timeline = ReturnType<typeof createTimeline>

/**
 * The real quarters as the network's environment. Quarter r is the panel's row r + 1, and `panel`
 * has rows of NaN through the last quarter to narrate.
 */
export function createTimeline(
  narrater: Pick<Narrater, 'network' | 'mood'>,
  inference: Inference,
  model: FactorModel,
  panel: number[][],
) {
  const { anchored, window } = narrater.network
  const space = stateSpace(model)
  const planFor = (isObserved: (value: number) => boolean) =>
    planFilter(
      space,
      space.series,
      panel.map((row) => row.map(isObserved)),
    )
  const [plan, complete] = [planFor(Number.isFinite), planFor(() => true)]
  const readings = runFilter(plan, panel)
  const gdpAt = (r: number) => panel[r + 1][GDP]
  const lastWindow = (rows: Row<Float32Array>[]) => ({
    rows: rows.slice(-window),
    knowledge: 'later texts' as const,
  })
  const moodOf = (meanSentiment: number) =>
    narrater.mood ? zScore(meanSentiment, narrater.mood.moments) : 0

  return {
    length: panel.length - 1,
    moodOf,
    /** The sentiment that an article would have if it spoke for the whole quarter. */
    consensusOf: (meanSentiment: number) =>
      narrater.mood ? Math.tanh(moodOf(meanSentiment)) : meanSentiment,
    /** The factor model's own forecast of the quarter's components. */
    forecast: (r: number) => readings[r].forecast,
    /** What missing series add to the variance of the real-time cycle. */
    extraVariance: (r: number) =>
      plan.quarters[r].forecastVariance - complete.quarters[r].forecastVariance,

    /** The row of the quarter that follows `path`, as yet without a text. */
    nextRow(path: Told[], meanSentiment?: number): Row<Float32Array> {
      const { series, cycle, forecast } = readings[path.length]
      const ownCycle = path.length ? cycleOf(path.at(-1)!.realTime) : series[GDP]
      const mood = meanSentiment === undefined ? 0 : moodOf(meanSentiment)
      return { series, cycle: anchored ? cycle : ownCycle, anchor: forecast, mood }
    },

    /** `rows` start with the timeline's first quarter. */
    estimate: async (rows: Row<Float32Array>[]) =>
      (await inference.estimate(lastWindow(rows))).at(-1)!.components,

    /** The RMSE is against GDP over the window's known quarters, which the last is never among. */
    weigh(rows: Row<Float32Array>[], vectors: Float32Array[], trial?: Trial): Promise<Candidate[]> {
      const last = Math.min(rows.length, window) - 1
      const actual = range(last, rows.length - 1 - last).map(gdpAt)
      return inference.tryCandidates(lastWindow(rows), vectors, { actual, ...trial })
    },

    /** Each quarter with hindsight, in the window that has it nearest the middle. */
    async smooth(path: Told[]): Promise<number[][]> {
      const rows = path.map(({ row }) => row)
      const anchors = runSmoother(plan, readings)
      const withHindsight = rows.map((row, r) => ({ ...row, anchor: anchors[r + 1] }))
      const result: number[][] = []
      for (const r of rows.keys()) {
        const knowledge: Knowledge =
          anchored && Number.isFinite(gdpAt(r)) ? 'hindsight' : 'later texts'
        const start = Math.max(0, Math.min(r - Math.floor(window / 2), rows.length - window))
        const source = knowledge === 'hindsight' ? withHindsight : rows
        const estimate = await inference.estimate({
          rows: source.slice(start, start + window),
          knowledge,
        })
        const smoothed = estimate[r - start].components
        if (knowledge === 'hindsight') smoothed[smoothed.length - 1] = gdpAt(r) - cycleOf(smoothed)
        result.push(smoothed)
      }
      return result
    },
  }
}

export const rowsOf = (path: Told[]) => path.map(({ row }) => row)
