import { confidenceSet } from '../stats/confidence-set'
import {
  clarkWest,
  dieboldMariano,
  outOfSampleR2,
  squaredErrors,
  type TestResult,
} from '../stats/predictive-accuracy'
import { randomStream } from '../stats/random'
import { BENCHMARKS, MODELS, type ModelName, type OriginForecasts } from './forecasts'
import { VALIDATION } from './nas'

export const SAMPLES = ['full', 'post-validation', 'expansion', 'recession'] as const

export interface Scored extends OriginForecasts {
  actual: number
  /** Null where no recession series covers the month. */
  recession: boolean | null
}

export interface Evaluation {
  scores: {
    model: ModelName
    benchmark: (typeof BENCHMARKS)[number]
    sample: (typeof SAMPLES)[number]
    months: number
    r2: number | null
    clarkWest: TestResult
  }[]
  /** Against the historical average, month by month. */
  paths: { model: ModelName; cumulative: number[]; rolling: (number | null)[] }[]
  comparisons: { model: ModelName; confidenceSetP: number; againstNas: TestResult }[]
  /**
   * NAS against NAS with gamma held at zero. They are tuned apart and so are not nested, and
   * Clark-West would credit attention for any difference between them.
   */
  attentionTest: TestResult
}

/** Section 3.8, on the months whose premium is known. */
export function evaluate(months: Scored[], seed: number): Evaluation {
  const models = MODELS.filter((model) => model in months[0].forecasts)
  const actualIn = (some: Scored[]) => some.map(({ actual }) => actual)
  const forecastsIn = (some: Scored[], model: ModelName) =>
    some.map(({ forecasts }) => forecasts[model]!)
  const samples = {
    full: months,
    'post-validation': months.slice(VALIDATION.end),
    expansion: months.filter(({ recession }) => recession === false),
    recession: months.filter(({ recession }) => recession),
  }

  const scores = SAMPLES.filter((sample) => samples[sample].length > 0).flatMap((sample) =>
    BENCHMARKS.flatMap((benchmark) =>
      models
        .filter((model) => model !== benchmark && model !== 'ha')
        .map((model) => {
          const some = samples[sample]
          const series = [
            actualIn(some),
            forecastsIn(some, model),
            forecastsIn(some, benchmark),
          ] as const
          return {
            model,
            benchmark,
            sample,
            months: some.length,
            r2: outOfSampleR2(...series),
            clarkWest: clarkWest(...series),
          }
        }),
    ),
  )

  const actual = actualIn(months)
  const nas = models.includes('nas') ? forecastsIn(months, 'nas') : undefined
  const losses = models.map((model) => squaredErrors(actual, forecastsIn(months, model)))
  const pValues = confidenceSet(losses, randomStream(seed, 'confidence set'))
  return {
    scores,
    paths: models.slice(1).map((model) => {
      const series = [actual, forecastsIn(months, model), forecastsIn(months, 'ha')] as const
      return { model, cumulative: cumulativeGain(...series), rolling: rollingR2(...series) }
    }),
    comparisons: models.map((model, i) => ({
      model,
      confidenceSetP: pValues[i],
      againstNas: nas ? dieboldMariano(actual, nas, forecastsIn(months, model)) : null,
    })),
    attentionTest: nas
      ? dieboldMariano(
          actual,
          nas,
          months.map(({ narrative }) => narrative!.withoutAttention),
        )
      : null,
  }
}

/** Equation 34: by how much a model's squared errors have so far been below the benchmark's. */
export function cumulativeGain(
  actual: number[],
  forecast: number[],
  benchmark: number[],
): number[] {
  let total = 0
  return actual.map((y, t) => (total += (y - benchmark[t]) ** 2 - (y - forecast[t]) ** 2))
}

const ROLLING_MONTHS = 60

/** Equation 36. Null until the first window is full. */
export function rollingR2(
  actual: number[],
  forecast: number[],
  benchmark: number[],
): (number | null)[] {
  return actual.map((_, t) => {
    const last = (values: number[]) => values.slice(t + 1 - ROLLING_MONTHS, t + 1)
    return t + 1 < ROLLING_MONTHS
      ? null
      : outOfSampleR2(last(actual), last(forecast), last(benchmark))
  })
}
