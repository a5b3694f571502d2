import { sum } from 'simple-statistics'
import { BASE_MODELS, type OriginFits } from '../../premium/race'
import { dot } from '../../stats/arrays'
import type { ForecastResult } from '../steps/forecast'

/** NAS's forecast at an origin as each predictor's part, and a base that is near the mean so far. */
export function attribute({ months, predictors }: ForecastResult, fits: OriginFits[], t: number) {
  const { weights, forecast } = months[t].narrative!.nas
  const parts = predictors.map((_, j) =>
    dot(
      weights,
      BASE_MODELS.map((model) => fits[t][model].contributions[j]),
    ),
  )
  return { base: forecast - sum(parts), parts }
}
