import { mean, rootMeanSquare, sum } from 'simple-statistics'
import type { FactorModel } from '../macro/factor-model'
import { planFilter, runFilter, runSmoother } from '../macro/kalman'
import { GDP } from '../macro/panel'
import { stateSpace } from '../macro/state-space'
import { argmax, range } from '../stats/arrays'
import { zScore } from '../stats/moments'
import type { Progress } from '../stats/progress'
import { NOISE } from '../text/classes'
import type { Inference } from './inference'
import { rewards, type RewardWeights } from './reward'
import { readSentiment, type Narrater } from './trained'
import { cycleOf } from './validation'
import type { Knowledge, Row } from './windows'

/** A quarter's articles, as the encoder read them. */
export interface Articles {
  vectors: Float32Array[]
  salience: number[]
}

export interface ScoredArticle {
  class: number
  sentiment: number
  reward: number
}

export interface NarrationJob<Story> {
  narrater: Pick<Narrater, 'network' | 'weights' | 'mood'>
  inference: Inference
  model: FactorModel
  /** Standardised series, with rows of NaN through the last quarter to narrate. */
  panel: number[][]
  rewardWeights: RewardWeights
  /** The articles of the panel's row t, asked for in order, and what to make of their scores. */
  read(t: number): Promise<(Articles & { tell(scored: ScoredArticle[]): Story }) | undefined>
  progress: Progress
}

/** In standardised units. */
export interface NarratedQuarter<Story> {
  /** Demand, supply and noise from the quarter's news and the series up to the quarter before. */
  realTime: number[]
  smoothed: number[]
  /** The mean of the encoder's sentiment over the quarter's articles. */
  meanSentiment?: number
  /** What missing series add to the variance of the real-time cycle. */
  extraVariance: number
  story?: Story
}

/** Section 6.1's greedy rule, rolled forward. Gives the panel's quarters after the first. */
export async function narrate<Story>(job: NarrationJob<Story>): Promise<NarratedQuarter<Story>[]> {
  const { narrater, inference, panel } = job
  const { anchored, window } = narrater.network
  const space = stateSpace(job.model)
  const plan = planFilter(
    space,
    space.series,
    panel.map((row) => row.map(Number.isFinite)),
  )
  const complete = planFilter(
    space,
    space.series,
    panel.map((row) => row.map(() => true)),
  )
  const readings = runFilter(plan, panel)
  /** GDP in the quarter that row r narrates. */
  const gdpAt = (r: number) => panel[r + 1][GDP]

  const rows: Row<Float32Array>[] = []
  const quarters: Omit<NarratedQuarter<Story>, 'smoothed'>[] = []
  for (const r of range(panel.length - 1)) {
    const { series, cycle, forecast } = readings[r]
    const ownCycle = r === 0 ? series[GDP] : cycleOf(quarters[r - 1].realTime)
    rows.push({ series, cycle: anchored ? cycle : ownCycle, anchor: forecast, mood: 0 })
    const current = { rows: rows.slice(-window), knowledge: 'later texts' as const }
    const last = current.rows.length - 1
    const extraVariance = plan.quarters[r].forecastVariance - complete.quarters[r].forecastVariance

    const articles = await job.read(r + 1)
    if (articles) {
      const meanSentiment = mean(
        articles.vectors.map((vector) => readSentiment(narrater.weights, vector)),
      )
      if (narrater.mood) rows[r].mood = zScore(meanSentiment, narrater.mood.moments)
      const estimates = await inference.tryCandidates(current, articles.vectors)

      // The quarter being narrated is never among those that the fit is measured on.
      const known = range(last).filter((row) => Number.isFinite(gdpAt(r - last + row)))
      const candidates = estimates.map((estimate, i) => {
        const errors = known.map(
          (row) => sum([...estimate.components(row)]) - gdpAt(r - last + row),
        )
        return {
          ...estimate,
          rmse: known.length ? rootMeanSquare(errors) : 0,
          salience: articles.salience[i],
        }
      })
      const consensus = narrater.mood ? Math.tanh(rows[r].mood) : meanSentiment
      const scores = rewards(candidates, consensus, job.rewardWeights)
      const chosen = argmax(scores)
      rows[r].text = articles.vectors[chosen]
      const story = articles.tell(
        candidates.map((one, i) => ({
          class: one.class,
          sentiment: one.sentiment,
          reward: scores[i],
        })),
      )
      quarters.push({
        realTime: [...estimates[chosen].components(last)],
        meanSentiment,
        extraVariance,
        story,
      })
    } else {
      quarters.push({
        realTime: [...(await inference.estimate(current)).components(last)],
        extraVariance,
      })
    }
    job.progress(r + 1, panel.length - 1)
  }

  // Each quarter is smoothed in the window that has it nearest the middle.
  const anchors = runSmoother(plan, readings)
  const withHindsight = rows.map((row, r) => ({ ...row, anchor: anchors[r + 1] }))
  const narrated: NarratedQuarter<Story>[] = []
  for (const [r, quarter] of quarters.entries()) {
    const knowledge: Knowledge = anchored && Number.isFinite(gdpAt(r)) ? 'hindsight' : 'later texts'
    const start = Math.max(0, Math.min(r - Math.floor(window / 2), rows.length - window))
    const source = knowledge === 'hindsight' ? withHindsight : rows
    const estimate = await inference.estimate({
      rows: source.slice(start, start + window),
      knowledge,
    })
    const smoothed = [...estimate.components(r - start)]
    if (knowledge === 'hindsight') smoothed[NOISE] = gdpAt(r) - cycleOf(smoothed)
    narrated.push({ ...quarter, smoothed })
  }
  return narrated
}
