import { nasEstimation, type Modulated, type Modulation } from '../../premium/nas-estimation'
import { linearRace, placeboP, shuffledSample } from '../../premium/placebo'
import { race, type BaseModel, type OriginFits } from '../../premium/race'
import { resultValue } from '../../project/results'
import { range } from '../../stats/arrays'
import { forestPool } from '../premium/forest-pool'
import { loadPredictors, loadReturns, RACE_SETTINGS } from '../premium/sample'
import { defineStep, type Reading, type StepName } from '../step'
import type { ForecastResult } from './forecast'

// Two checks on the forecasts that take long enough to run only when they are asked for.

type RaceKeys = (typeof RACE_SETTINGS)[number]

const afterForecasts = {
  version: 1,
  needs: (): StepName[] => ['forecast'],
  onRequest: true as const,
  data: () => Promise.resolve({}),
  lacks: ({ settings }: Reading<RaceKeys>) =>
    Promise.resolve(
      settings['premium.predictors'] === 'none'
        ? 'The project has no predictors. Import articles or features.'
        : undefined,
    ),
}

async function loadRace(context: Reading<RaceKeys>) {
  const { outOfSampleR2 } = await import('../../stats/predictive-accuracy')
  const returns = await loadReturns(context)
  const { months } = (await resultValue<ForecastResult>(context.project, 'forecast'))!
  const scored = months.slice(0, -1)
  const [actual, benchmark] = [
    scored.map((one) => one.actual!),
    scored.map((one) => one.forecasts.ha!),
  ]
  return {
    months,
    firstOrigin: returns.firstOrigin,
    sample: (await loadPredictors(context, returns))!.sample,
    r2Of: (forecasts: number[]) => outOfSampleR2(actual, forecasts, benchmark) ?? 0,
  }
}

export interface NasEstimationResult {
  months: (Modulated & { month: string })[]
  /** Against the historical average. */
  r2: Record<Modulation | 'lasso', number>
}

export const nasEstimationStep = defineStep<RaceKeys, NasEstimationResult>({
  ...afterForecasts,
  title: 'NAS-Estimation',
  settings: RACE_SETTINGS,

  async run(context) {
    const { months, firstOrigin, sample, r2Of } = await loadRace(context)
    const lambdas = months.map(({ narrative }) => narrative!.lassoLambda)
    const attention = months.map(({ narrative }) => narrative!.attention.index)
    const results = await nasEstimation(
      sample,
      { firstOrigin, lambdas, attention },
      context.activity('Modulating the penalty'),
    )
    const r2For = (form: Modulation) => r2Of(results.map((one) => one[form].forecast))
    const r2 = {
      lasso: r2Of(months.map(({ forecasts }) => forecasts.lasso!)),
      exponential: r2For('exponential'),
      linear: r2For('linear'),
      power: r2For('power'),
    }
    return { value: { months: results.map((one, t) => ({ month: months[t].month, ...one })), r2 } }
  },
})

export type PlaceboResult = { model: BaseModel; real: number; shuffled: number[]; p: number }[]

const placeboKeys = [...RACE_SETTINGS, 'placebo.shuffles', 'placebo.forest'] as const

export const placeboStep = defineStep<(typeof placeboKeys)[number], PlaceboResult>({
  ...afterForecasts,
  title: 'Placebo',
  settings: placeboKeys,

  async run(context) {
    const { seed, 'placebo.shuffles': shuffles, 'placebo.forest': withForest } = context.settings
    const { months, firstOrigin, sample, r2Of } = await loadRace(context)
    const progress = context.activity('Rerunning on shuffled predictors')
    async function rerun(shuffle: number): Promise<Partial<OriginFits>[]> {
      const shuffled = shuffledSample(sample, seed, shuffle)
      const afterMonth = () => progress(shuffle, shuffles)
      if (!withForest) return linearRace(shuffled, firstOrigin, afterMonth)
      await using pool = forestPool(shuffled, context.runtime.threads)
      return await race(shuffled, { firstOrigin, seed, runForest: pool.runForest }, afterMonth)
    }

    const models: BaseModel[] = withForest ? ['lasso', 'enet', 'forest'] : ['lasso', 'enet']
    const scores: number[][] = []
    for (const shuffle of range(shuffles)) {
      const fits = await rerun(shuffle)
      scores.push(models.map((model) => r2Of(fits.map((one) => one[model]!.forecast))))
    }
    return {
      value: models.map((model, k) => {
        const real = r2Of(months.map(({ forecasts }) => forecasts[model]!))
        const shuffled = scores.map((row) => row[k])
        return { model, real, shuffled, p: placeboP(real, shuffled) }
      }),
    }
  },
})
