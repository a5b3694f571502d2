import { mean } from 'simple-statistics'
import { entropy, range } from '../stats/arrays'
import { attentionIndex, type Attention } from './attention'
import { autoregressions } from './benchmarks'
import { COMBINATIONS, combine } from './combinations'
import { NAS_GRID, narrativeShrinkage, type NasMonth } from './nas'
import { BASE_MODELS, type OriginFits } from './race'

export const BENCHMARKS = ['ha', 'ar'] as const
export const MODELS = [...BENCHMARKS, ...BASE_MODELS, ...COMBINATIONS, 'nas'] as const
export type ModelName = (typeof MODELS)[number]

/** The forecasts made at one origin. Without predictors there are only the benchmarks. */
export interface OriginForecasts {
  forecasts: Partial<Record<ModelName, number>>
  narrative?: {
    attention: Attention
    nas: NasMonth
    /** What NAS would have said with gamma held at zero. */
    withoutAttention: number
    selected: { lasso: number; enet: number }
    lassoLambda: number
    enetLambda: number
    enetRho: number
  }
}

/** `returns[t]` is the premium of month t. `fits`, if there are any, run from `firstOrigin`. */
export function assembleForecasts(
  returns: number[],
  firstOrigin: number,
  fits: OriginFits[] | undefined,
  tuning: 'expanding' | 'validation',
): OriginForecasts[] {
  // The first month is no pair's target, so neither benchmark learns from it.
  const targets = returns.slice(1)
  const autoregression = autoregressions(targets)
  const benchmarks = range(returns.length - firstOrigin, firstOrigin).map((t) => {
    return { ha: mean(targets.slice(0, t)), ar: autoregression(t) }
  })
  if (!fits) return benchmarks.map((forecasts) => ({ forecasts }))

  const record = {
    forecasts: fits.map((one) => BASE_MODELS.map((model) => one[model].forecast)),
    actual: targets.slice(firstOrigin),
  }
  const sizes = fits.map(({ lasso, enet, forest }) => [
    lasso.selected.length,
    enet.selected.length,
    Math.exp(entropy(forest.importances)),
  ])
  const combined = combine(record, sizes)
  const attention = attentionIndex(fits)
  const index = attention.map((one) => one.index)
  const nas = narrativeShrinkage(record, index, tuning)
  const restricted = narrativeShrinkage(record, index, tuning, { ...NAS_GRID, gamma: [0] })

  return fits.map(({ lasso, enet, forest }, i) => ({
    forecasts: {
      ...benchmarks[i],
      lasso: lasso.forecast,
      enet: enet.forecast,
      forest: forest.forecast,
      ...combined[i],
      nas: nas[i].forecast,
    },
    narrative: {
      attention: attention[i],
      nas: nas[i],
      withoutAttention: restricted[i].forecast,
      selected: { lasso: lasso.selected.length, enet: enet.selected.length },
      lassoLambda: lasso.penalty.lambda,
      enetLambda: enet.penalty.lambda,
      enetRho: enet.penalty.rho,
    },
  }))
}
