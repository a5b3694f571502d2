import { z } from 'zod'
import {
  DEMO_MONTHLY,
  DEMO_SERIES,
  publishMonths,
  publishSeries,
  simulateEconomy,
  withSteadyGrowth,
} from '../demo/economy'
import { DEMO_CONCEPTS, MARKET_SERIES, simulateMarket } from '../demo/market'
import { DEMO_LANGUAGES, writeNews, type DemoLanguage } from '../demo/news'
import { runSteps } from '../pipeline/run'
import type { SettingKey } from '../pipeline/settings/list'
import { addArticles, articleCount } from '../project/articles'
import { isSimulated, markSimulated, type Project } from '../project/project'
import { countSeries, mergeSeries } from '../project/series'
import { storeSettings } from '../project/settings'
import { command } from './command'

const ECONOMY_SEED = 1
const [gdp, prices, ...others] = DEMO_SERIES

// Small enough to train in seconds, with nothing to download.
const DEMO_SETTINGS: Partial<Record<SettingKey, string>> = {
  'macro.gdp': gdp.name,
  'macro.prices': prices.name,
  'macro.others': others.map(({ name, transform }) => `${name}:${transform}`).join(', '),
  'macro.lags': '2',
  'labels.method': 'keywords',
  'narrater.trainEnd': '2009Q4',
  'narrater.encoder': 'scratch',
  'narrater.encoderEpochs': '4',
  'narrater.encoderRate': '0.002',
  'narrater.segments': '12000',
  'narrater.epochs': '1',
  'narrater.learningRate': '0.003',
  'narrater.jointSteps': '12',
  'policy.refresh': '125',
  'macro.monthly': DEMO_MONTHLY.map(({ name, transform }) => `${name}:${transform}`).join(', '),
}

const MARKET_SETTINGS: Partial<Record<SettingKey, string>> = {
  'premium.market': MARKET_SERIES.market,
  'premium.riskFree': MARKET_SERIES.riskFree,
  'premium.recession': MARKET_SERIES.recession,
  'premium.concepts': DEMO_CONCEPTS.join(', '),
}

/** Fills an empty project with a simulated economy and its news, and runs every step. */
export const demo = command(
  z.object({ language: z.enum(DEMO_LANGUAGES).default('english') }),
  async (context, { language }) => {
    const { project } = context
    if (!(await isSimulated(project))) await project.transaction(() => fillDemo(project, language))
    return runSteps(project, [], context)
  },
)

export async function fillDemo(project: Project, language: DemoLanguage): Promise<void> {
  if ((await articleCount(project)) + (await countSeries(project)) > 0) {
    throw new Error('This project already holds data. Give the demo a new file name.')
  }
  const economy = withSteadyGrowth(simulateEconomy(ECONOMY_SEED))
  await markSimulated(project)
  const news = writeNews(economy, ECONOMY_SEED, language)
  await addArticles(project, news)
  for (const [name, values] of [
    ...publishSeries(economy),
    ...publishMonths(economy, ECONOMY_SEED),
    // The concepts and the built-in word list are English.
    ...(language === 'english' ? simulateMarket(economy, news, ECONOMY_SEED) : []),
  ])
    await mergeSeries(project, name, values)
  await storeSettings(
    project,
    language === 'english'
      ? { ...DEMO_SETTINGS, ...MARKET_SETTINGS }
      : { ...DEMO_SETTINGS, language },
  )
}
