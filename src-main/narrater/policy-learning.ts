import { mean } from 'simple-statistics'
import { adamStep } from '../neural/adam'
import type { Weights } from '../neural/model'
import { GRADIENT } from '../neural/scope'
import { argmax, dot, logSoftmax, range, ranking } from '../stats/arrays'
import { standardised } from '../stats/moments'
import type { Progress } from '../stats/progress'
import type { Random } from '../stats/random'
import {
  assess,
  logPolicy,
  policyLoss,
  type Decision,
  type Objective,
  type PolicyDesign,
} from './policy'
import { fundamentalness, persistence, type Choice } from './reward'
import { rowsOf, type Timeline, type Told } from './timeline'

/** The articles that a training quarter offers the policy. */
export type Slate = Pick<Choice, 'vectors' | 'salience' | 'prior'> & { meanSentiment: number }

export interface Learning extends PolicyDesign, Objective {
  steps: number
  refresh: number
  rate: number
  horizon: number
  discount: number
  targetTemperature: number
}

export interface LearnedPolicy {
  theta: number[]
  /** The mean over quarters of the loss and of the expected reward, at each refresh. */
  curve: { step: number; loss: number; reward: number }[]
  bestStep: number
}

const BEST_SHARE = 0.1

/** A tenth from the top of the greedy ranking, as many of the nearest to any prior, and the rest at random. */
export function drawSlate(
  greedy: number[],
  prior: number[] | undefined,
  size: number,
  random: Random,
): number[] {
  const best = (values: number[]) => ranking(values).slice(0, Math.ceil(BEST_SHARE * size))
  return [
    ...new Set([...best(greedy), ...best(prior ?? []), ...random.shuffled(range(greedy.length))]),
  ].slice(0, size)
}

/** A quarter of the trajectory, with its slate as it looks from there. */
interface Stop extends Told {
  slate?: Slate & ReturnType<typeof assess> & Pick<Choice, 'candidates'> & { chosen: number }
  /** What each article adds to the rewards one, two and more quarters on. */
  futures: number[][]
}

/** Algorithm 1. `slates` run from the timeline's first quarter to the end of training. */
export async function learnPolicy(
  timeline: Timeline,
  slates: (Slate | undefined)[],
  options: Learning,
  progress: Progress,
): Promise<LearnedPolicy> {
  const parameters: Weights = {}
  const moments: Weights = {}
  const curve: LearnedPolicy['curve'] = []
  let best = { theta: [] as number[], bestStep: 0, reward: -Infinity }
  let path: Stop[] = []

  for (let step = 0; ; step += options.refresh) {
    const report = (share: number) =>
      progress(
        Math.min(step, options.steps) + share * options.refresh,
        options.steps + options.refresh,
      )
    path = await follow(timeline, slates, path, parameters.theta?.values, options, report)
    const decided = path.filter(({ slate }) => slate)
    const size = decided[0].slate!.features[0].length
    const { values: theta } = (parameters.theta ??= {
      shape: [size],
      values: new Float32Array(size),
    })
    const decisions = decided.map((stop) => decisionAt(stop, options))

    const expected = ({ slate }: Stop) =>
      dot(logPolicy(slate!.features, theta, options.sharpness).map(Math.exp), slate!.rewards)
    const point = { step: Math.min(step, options.steps), reward: mean(decided.map(expected)) }
    curve.push({ ...point, loss: policyLoss(decisions, theta, options).loss / decisions.length })
    if (point.reward > best.reward)
      best = { theta: [...theta], bestStep: point.step, reward: point.reward }
    if (step >= options.steps) return { theta: best.theta, bestStep: best.bestStep, curve }

    for (const done of range(Math.min(options.refresh, options.steps - step), step + 1)) {
      const outputs = {
        [`${GRADIENT}theta`]: Float32Array.from(policyLoss(decisions, theta, options).gradient),
      }
      adamStep(parameters, moments, { outputs }, done, () => options.rate)
    }
  }
}

function decisionAt({ slate, futures }: Stop, { discount, targetTemperature }: Learning): Decision {
  const values = slate!.rewards.map((reward, a) =>
    futures.reduce((total, future, h) => total + discount ** (h + 1) * future[a], reward),
  )
  return {
    features: slate!.features,
    target: logSoftmax(values.map((value) => value / targetTemperature)),
    baseline: logSoftmax(slate!.candidates.map(({ rmse }) => -rmse)),
  }
}

/** The trajectory of the policy's likeliest choices. All that `earlier` shares with it is reused. */
async function follow(
  timeline: Timeline,
  slates: (Slate | undefined)[],
  earlier: Stop[],
  theta: Float32Array | undefined,
  options: Learning,
  report: (share: number) => void,
): Promise<Stop[]> {
  const path: Stop[] = []
  let isSame = earlier.length > 0
  for (const [r, offer] of slates.entries()) {
    report(r / slates.length)
    const row = timeline.nextRow(path, offer?.meanSentiment)
    const rows = [...rowsOf(path), row]
    if (offer) {
      const candidates = isSame
        ? earlier[r].slate!.candidates
        : await timeline.weigh(rows, offer.vectors)
      const assessed = assess(
        { ...offer, path, candidates, consensus: timeline.consensusOf(offer.meanSentiment) },
        options,
      )
      const chosen = theta ? argmax(logPolicy(assessed.features, theta, options.sharpness)) : 0
      isSame &&= chosen === earlier[r].slate!.chosen
      row.text = offer.vectors[chosen]
      path.push({
        row,
        realTime: candidates[chosen].components,
        slate: { ...offer, ...assessed, candidates, chosen },
        futures: [],
      })
    } else {
      path.push({
        row,
        realTime: isSame ? earlier[r].realTime : await timeline.estimate(rows),
        futures: [],
      })
    }
    // Rollouts stop with the training sample, so no later GDP reaches a target.
    for (const later of range(Math.min(options.horizon - 1, r), 1)) {
      const { slate, futures } = path[r - later]
      if (slate)
        futures.push(
          isSame
            ? earlier[r - later].futures[later - 1]
            : await rollOut(timeline, path, later, options),
        )
    }
  }
  return path
}

/**
 * The last quarter's reward, had each article been chosen `later` quarters before it. The choices
 * in between are the trajectory's, so the terms that depend on them alone are left out.
 */
async function rollOut(
  timeline: Timeline,
  path: Stop[],
  later: number,
  { weights, isScaled }: Learning,
) {
  const r = path.length - 1 - later
  const { vectors } = path[r].slate!
  const outcomes = await timeline.weigh(rowsOf(path), vectors, { later })
  const fits = outcomes.map(({ rmse }) => -rmse)
  const texts = path.slice(0, -1).map(({ row }) => row.text)
  const { text } = path.at(-1)!.row
  return (isScaled ? standardised(fits) : fits).map((fit, a) => {
    const bonus = text
      ? weights.fundamental + weights.persistence * persistence(texts.with(r, vectors[a]))(text)
      : 0
    return weights.fit * fit + fundamentalness(outcomes[a]) * bonus
  })
}
