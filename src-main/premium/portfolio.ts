import { mean, rootMeanSquare, sampleVariance, variance } from 'simple-statistics'
import { addRow, covarianceOf, emptyComoments } from '../stats/comoments'

export interface Mandate {
  riskAversion: number
  minWeight: number
  maxWeight: number
  costBps: number
  /** The paper's bookkeeping leaves out drift and the bill's return, and uses population moments. */
  conventions: 'standard' | 'paper'
}

/** Simple returns of one month. */
export interface MarketMonth {
  excess: number
  riskFree: number
}

const PAPER_MIN_MONTHS = 12

/** The variance that the investor uses for each month from `first` on, and for the month after. */
export function expectedVariances(
  market: MarketMonth[],
  first: number,
  conventions: Mandate['conventions'],
): number[] {
  const [all, evaluated] = [emptyComoments(1), emptyComoments(1)]
  const variances = market.map(({ excess }, t) => {
    addRow(all, [excess])
    if (t >= first) addRow(evaluated, [excess])
    if (conventions === 'standard') return (covarianceOf(all, 0, 0) * all.count) / (all.count - 1)
    return covarianceOf(evaluated.count >= PAPER_MIN_MONTHS ? evaluated : all, 0, 0)
  })
  return variances.slice(first - 1)
}

/** Equation 37, within the bounds. */
export function equityWeight(forecast: number, expectedVariance: number, mandate: Mandate): number {
  const unbounded = forecast / (mandate.riskAversion * expectedVariance)
  return Math.min(mandate.maxWeight, Math.max(mandate.minWeight, unbounded))
}

export interface PortfolioMonth {
  weight: number
  turnover: number
  /** After costs. */
  excess: number
  /** What wealth grew by. */
  total: number
  wealth: number
  /** The fall from the highest wealth so far, the start included. */
  drawdown: number
}

/** Holds `weights[t]` in equities through `market[t]`. Setting up the first position is free. */
export function backtest(
  weights: number[],
  market: MarketMonth[],
  { costBps, conventions }: Mandate,
): PortfolioMonth[] {
  const standard = conventions === 'standard'
  let [held, wealth, peak] = [weights[0], 1, 1]
  return market.map(({ excess: premium, riskFree }, t) => {
    const weight = weights[t]
    const turnover = Math.abs(weight - held)
    const excess = weight * premium - (costBps / 10_000) * turnover
    const total = standard ? riskFree + excess : excess
    held = standard
      ? (weight * (1 + riskFree + premium)) / (1 + riskFree + weight * premium)
      : weight
    // Ruin is final.
    wealth *= Math.max(0, 1 + total)
    peak = Math.max(peak, wealth)
    return { weight, turnover, excess, total, wealth, drawdown: 1 - wealth / peak }
  })
}

/** Annual figures, as shares. A ratio is null where its denominator is zero. */
export interface Performance {
  cer: number
  mean: number
  volatility: number
  sharpe: number | null
  sortino: number | null
  mppm: number | null
  meanWeight: number
  turnover: number
  maxDrawdown: number
}

const YEAR = 12

export function performance(
  months: PortfolioMonth[],
  { riskAversion, conventions }: Mandate,
): Performance {
  const excess = months.map((month) => month.excess)
  const annualMean = YEAR * mean(excess)
  const annualVariance =
    YEAR * (conventions === 'standard' ? sampleVariance(excess) : variance(excess))
  const downside = Math.sqrt(YEAR) * rootMeanSquare(excess.map((value) => Math.min(0, value)))
  const finite = (value: number) => (Number.isFinite(value) ? value : null)

  // Goetzmann, Ingersoll, Spiegel and Welch (2007), on the gross return over the bill's.
  const relative = months.map(({ total, excess }) => (1 + total) / (1 + total - excess))
  const power = 1 - riskAversion
  const mppm =
    power === 0
      ? mean(relative.map(Math.log))
      : Math.log(mean(relative.map((value) => value ** power))) / power
  return {
    cer: annualMean - (riskAversion / 2) * annualVariance,
    mean: annualMean,
    volatility: Math.sqrt(annualVariance),
    sharpe: finite(annualMean / Math.sqrt(annualVariance)),
    sortino: finite(annualMean / downside),
    mppm: relative.every((value) => value > 0) ? finite(YEAR * mppm) : null,
    meanWeight: mean(months.map(({ weight }) => weight)),
    turnover: YEAR * mean(months.slice(1).map(({ turnover }) => turnover)),
    maxDrawdown: Math.max(...months.map(({ drawdown }) => drawdown)),
  }
}
