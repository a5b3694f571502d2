import { dot } from '../stats/arrays'
import { momentsOf, zScore, type Moments } from '../stats/moments'
import { quarterName, type Quarter } from '../stats/periods'
import { randomStream } from '../stats/random'
import { fitAutoregression, type Autoregression } from '../stats/regression'
import { decompose } from './decomposition'
import { estimateFactors } from './factors'
import { GDP, PRICES, type Panel } from './panel'
import { admissibleSet, medianDraw, type Impact, type SignTable } from './signs'
import { estimateVar, largestRoot } from './var'

/** The dynamic factor model of equation 17, in standardised units. */
export interface FactorModel {
  loadings: number[][]
  coefficients: number[][]
  impact: Impact
  noise: Autoregression[]
}

/** One quarter of the estimation sample, with hindsight. */
export interface HistoricalQuarter {
  quarter: Quarter
  cycle: number
  noise: number | null
  /** Absent in the first `lags` quarters. The bounds span the admissible set. */
  split?: { initial: number; shocks: { value: number; low: number; high: number }[] }
}

export interface FactorEstimate {
  model: FactorModel
  names: string[]
  first: Quarter
  /** Of each transformed series, on the training sample. */
  moments: Moments[]
  largestRoot: number
  shockSd: number
  history: HistoricalQuarter[]
  shocks: string[]
  /** What the model's page shows. Null in a result of format version 1. A missing value is null too. */
  evidence: {
    admissible: Impact[]
    pivots: number[]
    factors: number[][]
    rows: (number | null)[][]
  } | null
}

export interface FactorOptions {
  lags: number
  persistentNoise: boolean
  shocks: string[]
  signs: SignTable
  seed: number
}

// Two series alone would be fitted exactly, and the Narrater would never meet noise.
const MIN_NOISE_SD = 0.05
const SPARE_QUARTERS = 16
const MIN_OBSERVATIONS = 12

/** Appendix B.1: principal components, a VAR on them, and sign restrictions on its shocks. */
export function estimateFactorModel(panel: Panel, options: FactorOptions): FactorEstimate {
  const { lags, shocks, signs } = options
  const moments = panel.names.map((_, i) => momentsOf(panel.rows.map((row) => row[i])))
  checkSample(panel, moments, lags, shocks.length)
  const rows = standardise(panel.rows, moments)
  // There are as many factors as shocks: GDP's, prices', and then those of the series with signs.
  const signed = [...panel.names.keys()].filter((i) => signs.some((row) => row[i]))
  const pivots = [...new Set([GDP, PRICES, ...signed, ...panel.names.keys()])].slice(
    0,
    shocks.length,
  )
  const { loadings, factors } = estimateFactors(rows, pivots)
  const errors = loadings.map((loading, i) =>
    rows.map((row, t) => row[i] - dot(loading, factors[t])),
  )

  const fit = estimateVar(factors, lags)
  const root = largestRoot(fit.coefficients)
  if (root >= 1) {
    throw new Error(
      `The factors' VAR is unstable (largest root ${root.toFixed(3)}), so it cannot be simulated. ` +
        'Use fewer lags (macro.lags), a longer training sample (narrater.trainEnd), or growth ' +
        'rates for series that trend (macro.others).',
    )
  }
  const admissible = admissibleSet(
    fit.covariance,
    signs,
    loadings,
    randomStream(options.seed, 'signs'),
  )
  const impact = medianDraw(admissible, fit.coefficients)
  const chosen = decompose(factors, fit, impact)
  const others = admissible.map((candidate) => decompose(factors, fit, candidate).byShock)
  const splitAt = (t: number) => ({
    initial: chosen.initial[t],
    shocks: chosen.byShock.map((path, j) => {
      const values = others.map((byShock) => byShock[j][t])
      return { value: path[t], low: Math.min(...values), high: Math.max(...values) }
    }),
  })

  const noise = errors.map((series) => {
    const { persistence, shockSd } = fitAutoregression(series, options.persistentNoise)
    return { persistence, shockSd: Math.max(shockSd, MIN_NOISE_SD) }
  })
  return {
    model: { loadings, coefficients: fit.coefficients, impact, noise },
    names: panel.names,
    first: panel.first,
    moments,
    largestRoot: root,
    shocks,
    evidence: {
      admissible,
      pivots,
      factors,
      rows: rows.map((row) => row.map((value) => (Number.isNaN(value) ? null : value))),
    },
    shockSd: Math.sqrt(fit.covariance[0][0]),
    history: factors.map(([cycle], t) => ({
      quarter: panel.first + t,
      cycle,
      noise: Number.isNaN(errors[GDP][t]) ? null : errors[GDP][t],
      split: t < lags ? undefined : splitAt(t - lags),
    })),
  }
}

export function standardise(rows: number[][], moments: Moments[]): number[][] {
  return rows.map((row) => row.map((value, i) => zScore(value, moments[i])))
}

function checkSample(
  { names, first, rows }: Panel,
  moments: Moments[],
  lags: number,
  factors: number,
): void {
  if (names.length < factors)
    throw new Error(
      `${factors} shocks need as many series, and the panel has ${names.length}. Add some to macro.others.`,
    )
  const needed = lags * (factors + 1) + SPARE_QUARTERS
  if (rows.length < needed) {
    throw new Error(
      `The training sample is too short: it has ${rows.length} quarters of transformed series, from ` +
        `${quarterName(first)}, and a VAR with ${lags} lags needs ${needed}. Import longer series, ` +
        'move narrater.trainEnd later, or lower macro.lags.',
    )
  }
  names.forEach((name, i) => {
    const count = rows.filter((row) => !Number.isNaN(row[i])).length
    if (count < MIN_OBSERVATIONS || moments[i].sd < 1e-9) {
      const cause = count < MIN_OBSERVATIONS ? `has only ${count} values` : 'never changes'
      throw new Error(
        `The series ${name} ${cause} in the training sample. Take it out of the macro settings, ` +
          'or move narrater.trainEnd later.',
      )
    }
  })
}
