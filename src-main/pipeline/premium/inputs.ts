import { median, standardDeviation } from 'simple-statistics'
import type { MarketMonth } from '../../premium/portfolio'
import { extentOf } from '../../project/tallies'
import { datasetSummary } from '../../project/datasets'
import type { Project } from '../../project/project'
import { readSeries } from '../../project/series'
import { range } from '../../stats/arrays'
import { MONTH_PATTERN, monthName, monthOf, type Month } from '../../stats/periods'
import type { Settings } from '../settings/list'

// The months and the returns that the settings pick out of a project.

export const SAMPLE_SETTINGS = [
  'premium.market',
  'premium.riskFree',
  'premium.units',
  'premium.marketIsExcess',
  'premium.start',
  'premium.end',
  'premium.predictors',
  'premium.sources',
] as const
type SampleSettings = Pick<Settings, (typeof SAMPLE_SETTINGS)[number]>

export interface Span {
  start: Month
  end: Month
}

export async function monthlySeries(project: Project, name: string): Promise<Map<Month, number>> {
  const monthly = [...(await readSeries(project, name))].filter(([period]) =>
    MONTH_PATTERN.test(period),
  )
  return new Map(monthly.map(([period, value]) => [monthOf(period), value]))
}

export function returnSeriesNames(settings: SampleSettings): string[] {
  return [settings['premium.market'], settings['premium.riskFree']].filter(Boolean)
}

// A month's last weekday may be the 26th.
const LAST_DAYS = { february: 26, other: 28 }

async function predictorSpan(
  project: Project,
  settings: SampleSettings,
): Promise<(Span & { complete: Month }) | undefined> {
  if (settings['premium.predictors'] === 'none')
    return { start: -Infinity, end: Infinity, complete: Infinity }
  if (settings['premium.predictors'] === 'features') {
    const summary = await datasetSummary(project, 'features')
    return summary && { start: summary.first!, end: summary.last!, complete: summary.last! }
  }
  const { first, last } = await extentOf(project, { sources: settings['premium.sources'] })
  if (!first || !last) return undefined
  const end = monthOf(last)
  const isOver = Number(last.slice(8)) >= (end % 12 === 1 ? LAST_DAYS.february : LAST_DAYS.other)
  return { start: monthOf(first), end, complete: isOver ? end : end - 1 }
}

/** The sample's months. Undefined if the project lacks returns or predictors. */
export async function sampleSpan(
  project: Project,
  settings: SampleSettings,
): Promise<Span | undefined> {
  if (!settings['premium.market']) return undefined
  const series = await Promise.all(
    returnSeriesNames(settings).map((name) => monthlySeries(project, name)),
  )
  const predictors = await predictorSpan(project, settings)
  if (!predictors || series.some((values) => values.size === 0)) return undefined
  const starts = series.map((values) => Math.min(...values.keys()))
  const ends = series.map((values) => Math.max(...values.keys()))
  return {
    start: settings['premium.start'] ?? Math.max(predictors.start, ...starts),
    end: Math.min(settings['premium.end'] ?? predictors.complete, predictors.end, ...ends),
  }
}

// No market's typical month moves by 20%, and none doubles in one. No bill pays 10% in a month.
const LIMITS = { typicalMarket: 0.2, market: 0.99, bill: 0.1, leastSd: 0.001 }

/** Simple returns as decimals for each month of the span. Names a gap, or units that look wrong. */
export async function loadMarket(
  project: Project,
  settings: SampleSettings,
  { start, end }: Span,
): Promise<MarketMonth[]> {
  const months = range(end - start + 1, start)
  const names = returnSeriesNames(settings)
  const scale = settings['premium.units'] === 'percent' ? 100 : 1
  const series = await Promise.all(names.map((name) => monthlySeries(project, name)))
  const [market, bill = months.map(() => 0)] = series.map((values, i) => {
    const gap = months.find((month) => !values.has(month))
    if (gap !== undefined) {
      throw new Error(
        `${names[i]} has a gap: there is no value for ${monthName(gap)}. Fill it in and import the file ` +
          'again, or set premium.start or premium.end to leave it out.',
      )
    }
    return months.map((month) => values.get(month)! / scale)
  })

  const remedy =
    scale === 1
      ? 'If it is in per cent, set premium.units=percent. If only some months are, correct them.'
      : 'Name a series of monthly returns, not of prices or annual rates.'
  if (median(market.map(Math.abs)) > LIMITS.typicalMarket) {
    throw new Error(`${names[0]} is too large for monthly returns. ${remedy}`)
  }
  for (const [i, values] of [market, bill].entries()) {
    const t = values.findIndex(
      (value) => Math.abs(value) >= (i === 0 ? LIMITS.market : LIMITS.bill),
    )
    if (t >= 0) {
      throw new Error(
        `${names[i]} reads as a return of ${(100 * values[t]).toFixed(0)}% in ${monthName(months[t])}. ${remedy}`,
      )
    }
  }
  if (standardDeviation(market) < LIMITS.leastSd) {
    throw new Error(
      `${names[0]} moves too little for a market’s monthly returns. Check premium.market and premium.units.`,
    )
  }
  return market.map((value, t) => ({
    excess: settings['premium.marketIsExcess'] ? value : value - bill[t],
    riskFree: bill[t],
  }))
}
