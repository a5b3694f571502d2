import { mean } from 'simple-statistics'
import type { Evaluation } from '../../premium/evaluation'
import { assembleForecasts, type OriginForecasts } from '../../premium/forecasts'
import { VALIDATION } from '../../premium/nas'
import type { MarketMonth } from '../../premium/portfolio'
import { race, type RaceEntry } from '../../premium/race'
import type { Sample } from '../../premium/sample'
import { datasetSummary } from '../../project/datasets'
import { readJson, storeFiles, toJson } from '../../project/files'
import type { Project } from '../../project/project'
import { monthName } from '../../stats/periods'
import { forestPool } from '../premium/forest-pool'
import { monthlySeries, returnSeriesNames, sampleSpan } from '../premium/inputs'
import { loadPredictors, loadReturns, RACE_SETTINGS } from '../premium/sample'
import { defineStep, digestOf, type Running } from '../step'

export interface ForecastMonth extends OriginForecasts {
  /** The month that is forecast. */
  month: string
  /** Null in the live month. */
  actual: number | null
  recession: boolean | null
  /** The month whose articles the forecast read. */
  textMonth: string | null
  /** NAS's parameters were chosen on this month's return or later ones. */
  hindsight: boolean
}

export interface ForecastResult {
  source: 'concepts' | 'features' | 'none'
  description: string
  marketSeries: string
  /** Each with the share of origins at which it was selected, and its mean importance. */
  predictors: { name: string; lasso: number; enet: number; importance: number }[]
  /** From the sample's start. The last `months.length - 1` of them were forecast. */
  market: MarketMonth[]
  /** The last is the live month. */
  months: ForecastMonth[]
  evaluation: Evaluation
}

const VERSION = 1
const FITS = 'forecast/fits'
const settingKeys = [...RACE_SETTINGS, 'premium.recession', 'premium.nasTuning'] as const

/** What each model fitted at each origin of the stored forecasts. */
export async function readFits(project: Project): Promise<RaceEntry[]> {
  return (await readJson<RaceEntry[]>(project, FITS)) ?? []
}

export const forecastStep = defineStep<(typeof settingKeys)[number], ForecastResult>({
  title: 'Forecasts',
  version: VERSION,
  needs: (settings) => (settings['premium.predictors'] === 'concepts' ? ['concepts'] : []),
  // The benchmarks alone reach much further back than predictors that may come later.
  pins: (settings) =>
    settings['premium.predictors'] === 'none' ? undefined : 'premium.firstForecast',
  settings: settingKeys,

  async data({ project, settings }) {
    const digest = async (names: string[]) =>
      digestOf(
        await Promise.all(names.map(async (name) => [...(await monthlySeries(project, name))])),
      )
    return {
      'the returns': await digest(returnSeriesNames(settings)),
      'the recession dates': await digest([settings['premium.recession']]),
      'the features': (await datasetSummary(project, 'features'))?.digest ?? '',
    }
  },

  async lacks({ project, settings }) {
    if (!settings['premium.market']) {
      return 'The project needs monthly returns. Import Goyal and Welch’s workbook or Ken French’s factors, or import others and name them in premium.market.'
    }
    for (const name of [...returnSeriesNames(settings), settings['premium.recession']].filter(
      Boolean,
    )) {
      if ((await monthlySeries(project, name)).size === 0) {
        return `The project has no monthly values of ${name}. Import them, or correct the premium settings.`
      }
    }
    if (!settings['premium.riskFree'] && !settings['premium.marketIsExcess']) {
      return 'Name the bill’s return in premium.riskFree or, if the market series is already net of it, set premium.marketIsExcess=yes.'
    }
    const recessions = await monthlySeries(project, settings['premium.recession'])
    if ([...recessions.values()].some((value) => value !== 0 && value !== 1)) {
      return `${settings['premium.recession']} is not 0 or 1 in every month. Name a recession indicator, such as USREC, in premium.recession.`
    }
    if (!(await sampleSpan(project, settings)))
      return 'The project has no features. Import them, or reset premium.predictors.'
  },

  prepare: loadReturns,

  async run(context) {
    const { project, settings } = context
    const returns = await loadReturns(context)
    const { start, premiums, firstOrigin, market } = returns
    const predictors = await loadPredictors(context, returns)
    // The distributions load while the forests grow.
    const [fits, { evaluate }] = await Promise.all([
      predictors && raceModels(context, predictors.sample, firstOrigin),
      import('../../premium/evaluation'),
    ])

    const recessions = await monthlySeries(project, settings['premium.recession'])
    const tuning = settings['premium.nasTuning']
    const months = assembleForecasts(premiums, firstOrigin, fits, tuning).map(
      (forecasts, i): ForecastMonth => {
        const month = start + firstOrigin + i + 1
        const textMonth = predictors?.textMonths[firstOrigin + i]
        return {
          ...forecasts,
          month: monthName(month),
          actual: premiums.at(month - start) ?? null,
          recession: recessions.has(month) ? recessions.get(month)! > 0 : null,
          textMonth: textMonth ? monthName(textMonth) : null,
          hindsight:
            Boolean(fits) && tuning === 'validation' && i < VALIDATION.end && month <= returns.end,
        }
      },
    )

    const scored = months.slice(0, -1).map((month) => ({ ...month, actual: month.actual! }))
    const past = fits?.slice(0, -1) ?? []
    const summaries = predictors?.names.map((name, j) => ({
      name,
      lasso: mean(past.map(({ lasso }) => Number(lasso.selected.includes(j)))),
      enet: mean(past.map(({ enet }) => Number(enet.selected.includes(j)))),
      importance: mean(past.map(({ forest }) => forest.importances[j])),
    }))
    return {
      value: {
        source: settings['premium.predictors'],
        description: predictors?.description ?? 'no predictors',
        marketSeries: settings['premium.market'],
        predictors: summaries ?? [],
        market,
        months,
        evaluation: evaluate(scored, settings.seed),
      },
      store: () => storeFiles(project, { [FITS]: toJson(fits ?? []) }),
    }
  },
})

async function raceModels(
  context: Running<'seed'>,
  sample: Sample,
  firstOrigin: number,
): Promise<RaceEntry[]> {
  await using pool = forestPool(sample, context.runtime.threads)
  const options = { firstOrigin, seed: context.settings.seed, runForest: pool.runForest }
  const reuse = { earlier: await readFits(context.project), version: VERSION }
  return await race(sample, options, context.activity('Forecasting month by month'), reuse)
}
