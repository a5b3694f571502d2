import type { HistoricalQuarter } from '../macro/factor-model'
import { dot } from '../stats/arrays'
import { momentsOf, zScore, type Moments } from '../stats/moments'
import type { Quarter } from '../stats/periods'
import type { Random } from '../stats/random'
import { fitAutoregression, regress, stationarySd, type Autoregression } from '../stats/regression'

/** How a quarter's mean sentiment, its mood, moves with the economy. */
export interface MoodModel {
  moments: Moments
  coefficients: number[]
  residual: Autoregression
}

interface Economy {
  cycle: number
  noise: number
}

function regressors(now: Economy, before: Economy): number[] {
  return [1, now.cycle, now.cycle - before.cycle, now.noise, now.noise - before.noise]
}

// With fewer quarters the regression would fit chance, so mood is then simulated as pure noise.
const MIN_QUARTERS = 16

export function fitMood(
  meanSentiments: Map<Quarter, number>,
  history: HistoricalQuarter[],
): MoodModel {
  const moments = momentsOf([...meanSentiments.values()])
  const economy = history.map(({ cycle, noise }) => ({ cycle, noise: noise ?? NaN }))
  const quarters = history.slice(1).map(({ quarter }, t) => ({
    x: regressors(economy[t + 1], economy[t]),
    y: zScore(meanSentiments.get(quarter) ?? NaN, moments),
  }))
  const usable = quarters.filter(({ x, y }) => [...x, y].every(Number.isFinite))
  if (usable.length < MIN_QUARTERS) {
    return { moments, coefficients: [], residual: { persistence: 0, shockSd: 1 } }
  }
  const { coefficients } = regress(
    usable.map(({ x }) => x),
    usable.map(({ y }) => y),
  )
  const residual = fitAutoregression(quarters.map(({ x, y }) => y - dot(coefficients, x)))
  return { moments, coefficients, residual }
}

/** The mood of each quarter after the first. */
export function simulateMood(
  { coefficients, residual }: MoodModel,
  path: Economy[],
  random: Random,
): number[] {
  let error = stationarySd(residual) * random.normal()
  return path.slice(1).map((now, t) => {
    error = residual.persistence * error + residual.shockSd * random.normal()
    return dot(coefficients, regressors(now, path[t])) + error
  })
}
