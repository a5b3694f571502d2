import type { MarketMonth } from '../../premium/portfolio'
import type { Sample } from '../../premium/sample'
import { monthlyCounts } from '../../project/tallies'
import { datasetSummary, readFeatures } from '../../project/datasets'
import { resultValue } from '../../project/results'
import { range } from '../../stats/arrays'
import { monthName, monthOf, type Month } from '../../stats/periods'
import { loadMarket, SAMPLE_SETTINGS, sampleSpan, type Span } from './inputs'
import type { Reading } from '../step'
import { conceptIndices, type ConceptResult } from '../steps/concepts'

export const RACE_SETTINGS = [
  ...SAMPLE_SETTINGS,
  'premium.firstForecast',
  'premium.log',
  'premium.emptyMonths',
  'seed',
] as const
type Context = Reading<(typeof RACE_SETTINGS)[number]>

export interface Returns extends Span {
  market: MarketMonth[]
  /** The premium that is forecast, for each month. */
  premiums: number[]
  /** The month before the first forecast, counted from `start`. */
  firstOrigin: number
}

const LEAST = { training: 48, forecasts: 12, trainingWithText: 24, forecastsWithText: 6 }

/** The returns, once it is clear that they and the predictors can carry a race. */
export async function loadReturns(context: Context): Promise<Returns> {
  const { project, settings } = context
  const span = (await sampleSpan(project, settings))!
  const { start, end } = span
  const firstForecast = settings['premium.firstForecast']!
  const [training, forecasts] = [firstForecast - start - 1, end - firstForecast + 1]
  if (training < LEAST.training || forecasts < LEAST.forecasts) {
    const shared = end < start ? 'share no month' : `share ${monthName(start)} to ${monthName(end)}`
    throw new Error(
      `The returns and predictors ${shared}, which is too little overlap around the first forecast ` +
        `(${monthName(firstForecast)}): the race needs ${LEAST.training} months before it and ${LEAST.forecasts} ` +
        'from it. Move or reset premium.firstForecast, or import longer data.',
    )
  }
  await checkCoverage(context, span, firstForecast)

  const market = await loadMarket(project, settings, span)
  const premiums = market.map(({ excess, riskFree }) =>
    settings['premium.log'] ? Math.log1p(riskFree + excess) - Math.log1p(riskFree) : excess,
  )
  return { ...span, market, premiums, firstOrigin: training }
}

async function checkCoverage(
  { project, settings }: Context,
  { start, end }: Span,
  firstForecast: Month,
): Promise<void> {
  if (settings['premium.predictors'] === 'features') {
    const first = (await datasetSummary(project, 'features'))!.first!
    if (start < first)
      throw new Error(
        `The features start in ${monthName(first)}, after premium.start. Move it there, or reset it.`,
      )
  }
  if (settings['premium.predictors'] !== 'concepts') return
  const months = (await monthlyCounts(project, { sources: settings['premium.sources'] })).map(
    ({ month }) => monthOf(month),
  )
  const within = (from: Month, to: Month) =>
    months.filter((month) => month >= from && month <= to).length
  const [before, after] = [within(start, firstForecast - 1), within(firstForecast, end)]
  if (before < LEAST.trainingWithText || after < LEAST.forecastsWithText) {
    throw new Error(
      `The articles and returns barely overlap: ${before} months have articles before the first forecast ` +
        `(${monthName(firstForecast)}) and ${after} from it, and the race needs ${LEAST.trainingWithText} and ` +
        `${LEAST.forecastsWithText}. Import more articles, or move premium.firstForecast.`,
    )
  }
}

export interface Predictors {
  names: string[]
  /** What they are, in words. */
  description: string
  sample: Sample
  /** For each row, the month whose articles it was scored from. */
  textMonths: (Month | null)[]
}

export async function loadPredictors(
  { project, settings }: Context,
  returns: Returns,
): Promise<Predictors | undefined> {
  if (settings['premium.predictors'] === 'none') return undefined
  const months = range(returns.end - returns.start + 1, returns.start)
  const sampleOf = (rows: number[][]) => ({
    x: rows.map((row) => Float64Array.from(row)),
    y: returns.premiums.slice(1),
  })

  if (settings['premium.predictors'] === 'features') {
    const { names, first, rows } = (await readFeatures(project))!
    const sample = sampleOf(months.map((month) => rows[month - first]))
    return {
      names,
      description: `${names.length} imported features`,
      sample,
      textMonths: months.map(() => null),
    }
  }

  const result = (await resultValue<ConceptResult>(project, 'concepts'))!
  const { concepts, first, lexicon } = result
  const indices = conceptIndices(result, 'sentiment')
  // Zeros would tell the models the publication calendar, so by default the last news stands.
  const textMonths = months.map((month) => {
    const latest =
      first + result.months.findLastIndex(({ articles }, t) => articles > 0 && first + t <= month)
    return latest >= first && (latest === month || settings['premium.emptyMonths'] === 'carry')
      ? latest
      : null
  })
  const sample = sampleOf(
    textMonths.map((month) => (month === null ? concepts.map(() => 0) : indices[month - first])),
  )
  return {
    names: concepts,
    description: `${concepts.length} concepts scored with ${lexicon}`,
    sample,
    textMonths,
  }
}
