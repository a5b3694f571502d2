import { z } from 'zod'
import { DEMO_SERIES, publishSeries, simulateEconomy } from '../demo/economy'
import { DEMO_CONCEPTS, MARKET_SERIES, simulateMarket } from '../demo/market'
import { writeNews } from '../demo/news'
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
  'premium.market': MARKET_SERIES.market,
  'premium.riskFree': MARKET_SERIES.riskFree,
  'premium.recession': MARKET_SERIES.recession,
  'premium.concepts': DEMO_CONCEPTS.join(', '),
  'narrater.jointSteps': '12',
  'policy.refresh': '125',
}

/** Fills an empty project with a simulated economy and its news, and runs every step. */
export const demo = command(z.void(), async (context) => {
  const { project } = context
  if (!(await isSimulated(project))) await project.transaction(() => fill(project))
  return runSteps(project, [], context)
})

async function fill(project: Project): Promise<void> {
  if ((await articleCount(project)) + (await countSeries(project)) > 0) {
    throw new Error('This project already holds data. Give the demo a new file name.')
  }
  const economy = simulateEconomy(ECONOMY_SEED)
  await markSimulated(project)
  const news = writeNews(economy, ECONOMY_SEED)
  await addArticles(project, news)
  for (const [name, values] of [
    ...publishSeries(economy),
    ...simulateMarket(economy, news, ECONOMY_SEED),
  ])
    await mergeSeries(project, name, values)
  await storeSettings(project, DEMO_SETTINGS)
}
