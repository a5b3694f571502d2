import usPriors from '../../../resources/priors.json'
import { readPriors } from '../../project/priors'
import type { Project } from '../../project/project'
import { parseQuarter, quarterOf } from '../../stats/periods'
import { quartersWithNews, newsSelection, type NEWS_SETTINGS } from './narrater-inputs'
import { asTrained } from '../models/library'
import { resolveSettings } from '../settings/resolve'
import type { Settings } from '../settings/list'

export interface Prior {
  quarter: string
  id: string | null
  text: string
  builtIn: boolean
  /** Why the policy does not learn from it, if it does not. */
  unused?: string
}

type Needed = Pick<
  Settings,
  (typeof NEWS_SETTINGS)[number] | 'macro.gdp' | 'narrater.trainEnd' | 'language'
>

/** The project's narrative priors. One on US GDP starts with the paper's three. */
export async function narrativePriors(project: Project, settings: Needed): Promise<Prior[]> {
  const isUs = settings['macro.gdp'].toUpperCase() === 'GDPC1' && settings.language === 'english'
  const all = new Map([
    ...Object.entries(isUs ? usPriors : {}).map(
      ([quarter, text]) => [quarter, { id: null, date: null, text, builtIn: true }] as const,
    ),
    ...(await readPriors(project)).map((own) => [own.quarter, { ...own, builtIn: false }] as const),
  ] as [string, Pick<Prior, 'id' | 'builtIn'> & Record<'text' | 'date', string | null>][])
  const priors: Prior[] = []
  for (const [name, { id, date, text, builtIn }] of [...all].sort(([a], [b]) =>
    a.localeCompare(b),
  )) {
    if (text === null) continue
    const quarter = parseQuarter(name)
    const hasNews = async () =>
      quarter >= (settings['narrater.start'] ?? 0) &&
      (await quartersWithNews(project, { ...newsSelection(settings, quarter), from: quarter }))
        .length > 0
    const unused =
      Math.max(quarter, date ? quarterOf(date) : 0) > (settings['narrater.trainEnd'] ?? Infinity)
        ? 'It is after the end of training, and learning from it would bring hindsight into the tests. It is kept, and counts once narrater.trainEnd passes it.'
        : (await hasNews())
          ? undefined
          : 'The quarter has no articles to choose from.'
    priors.push({ quarter: name, id, text, builtIn, unused })
  }
  return priors
}

/** As the active model's policy would use them. */
export const priorsOf = async (project: Project) =>
  narrativePriors(project, await asTrained(project, (await resolveSettings(project)).values))
