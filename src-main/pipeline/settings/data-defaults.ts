import labels from '../../../resources/labels.json'
import { naturalStart } from '../../macro/panel'
import { hasArticles } from '../../project/articles'
import { extentOf } from '../../project/tallies'
import { datasetSummary } from '../../project/datasets'
import type { Project } from '../../project/project'
import { seriesPresent } from '../../project/series'
import { monthName, quarterName, quarterOf } from '../../stats/periods'
import { loadColumns, newsSelection } from '../narration/narrater-inputs'
import { sampleSpan } from '../premium/inputs'
import type { Settings } from './list'

type Texts = Record<string, string>

export const ROLES = [
  'macro.gdp',
  'macro.prices',
  'macro.others',
  'macro.monthly',
  'premium.market',
  'premium.riskFree',
  'premium.recession',
] as const

// The paper's other series under their FRED-QD names, with its transforms.
const FRED_OTHERS = {
  GPDIC1: 'growth8',
  UNRATE: 'level',
  USSTHPI: 'growth4',
  GS10TB3Mx: 'level',
  TLBSHNOx: 'growth8',
  OILPRICEx: 'growth4',
}

// What FRED itself has in the place of the series that FRED-QD and FRED-MD construct.
const STAND_INS: Partial<Record<string, string>> = {
  GS10TB3Mx: 'T10Y3MM',
  TLBSHNOx: 'TLBSHNO',
  OILPRICEx: 'WTISPLC',
}

/** Those of the series, or of their stand-ins, that the project has, as a setting lists them. */
async function listPresent(
  project: Project,
  transforms: Texts,
  frequency?: 'monthly',
): Promise<string> {
  const choices = (name: string) => [name, STAND_INS[name] ?? name]
  const present = await seriesPresent(project, Object.keys(transforms).flatMap(choices), frequency)
  return Object.entries(transforms)
    .flatMap(([name, transform]) => {
      const found = choices(name).find((one) => present.includes(one))
      return found ? `${found}:${transform}` : []
    })
    .join(', ')
}

// FRED-MD's series of activity and prices that are out within a month of their own.
const FRED_MONTHLY = {
  INDPRO: 'growth8',
  PAYEMS: 'growth8',
  W875RX1: 'growth8',
  DPCERA3M086SBEA: 'growth8',
  RETAILx: 'growth8',
  UNRATE: 'level',
  CPIAUCSL: 'growth4',
  OILPRICEx: 'growth4',
}

// Ken French's factors are the more recent, so they win where a project has both.
const RETURN_SOURCES = [
  { market: 'Mkt-RF', riskFree: 'RF', units: 'percent', excess: 'yes' },
  { market: 'CRSP_SPvw', riskFree: 'Rfree', units: 'decimal', excess: 'no' },
]

/** The defaults that follow from well-known series names, and from what has been imported. */
export async function defaultRoles(project: Project, stored: Texts): Promise<Texts> {
  const markets = RETURN_SOURCES.map(({ market }) => market)
  const present = await seriesPresent(project, ['GDPC1', 'CPIAUCSL', 'USREC', ...markets])
  const found = (name: string) => (present.includes(name) ? name : '')
  const monthly = await listPresent(project, FRED_MONTHLY, 'monthly')
  const market = stored['premium.market'] ?? markets.find(found) ?? ''
  const source = RETURN_SOURCES.find((one) => one.market.toLowerCase() === market.toLowerCase())
  return {
    'macro.gdp': found('GDPC1'),
    'macro.prices': found('CPIAUCSL'),
    'macro.others': await listPresent(project, FRED_OTHERS),
    'macro.monthly': monthly.includes('INDPRO') ? monthly : '',
    'premium.market': market,
    'premium.recession': found('USREC'),
    'premium.predictors': (await datasetSummary(project, 'features'))
      ? 'features'
      : (await hasArticles(project))
        ? 'concepts'
        : 'none',
    ...(source && {
      'premium.riskFree': source.riskFree,
      'premium.units': source.units,
      'premium.marketIsExcess': source.excess,
    }),
  }
}

export function languageDefaults({ language = 'english' }: Texts): Texts {
  if (language === 'english') return {}
  return {
    'labels.model': 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    'labels.wordListWeight': '0',
    ...(language === 'norwegian' && labels.norwegian),
  }
}

const TRAINING_SHARE = 0.7

/** The end of the year that is 70% of the way through the quarters with both articles and series. */
export async function defaultTrainEnd(project: Project, settings: Settings): Promise<string> {
  const spans: number[][] = []
  const { first, last } = await extentOf(project, newsSelection(settings))
  if (first && last) spans.push([quarterOf(first), quarterOf(last)])
  const columns = (await loadColumns(project, settings)).map(({ values }) => values)
  if (columns.every((values) => values.size > 0)) {
    const end = Math.max(...columns[0].keys())
    spans.push([settings['macro.start'] ?? naturalStart(columns, end), end])
  }
  if (spans.length === 0) return ''

  const start = Math.max(...spans.map(([from]) => from))
  const end = Math.min(...spans.map(([, to]) => to))
  const point = Math.floor(start + TRAINING_SHARE * (end - start))
  return quarterName(Math.min(end, point - (point % 4) + 3))
}

const ESTIMATION_SHARE = 0.625

/** As in the paper, five eighths of the sample come before the first forecast. */
export async function defaultFirstForecast(project: Project, settings: Settings): Promise<string> {
  const span = await sampleSpan(project, settings)
  return span
    ? monthName(span.start + Math.round(ESTIMATION_SHARE * (span.end - span.start + 1)))
    : ''
}
