import { DEMO_SERIES } from '../../src-main/demo/economy'
import { importFile } from './desk'
import { asCsv, asJsonLines, smallEconomy } from './economy-files'

const QUICK_SETTINGS = {
  'macro.gdp': 'SIM_GDP',
  'macro.prices': 'SIM_PRICES',
  'macro.others': DEMO_SERIES.slice(2, 5)
    .map(({ name, transform }) => `${name}:${transform}`)
    .join(),
  'macro.lags': '2',
  'labels.method': 'keywords',
  'narrater.trainEnd': '1999Q4',
  'narrater.encoder': 'scratch',
  'narrater.epochs': '1',
  'narrater.tokens': '128',
  'narrater.window': '8',
  'narrater.encoderEpochs': '1',
  'narrater.textsPerClass': '60',
  'narrater.segments': '400',
  'narrater.jointSteps': '3',
  'policy.refresh': '125',
}

export async function quickProject(
  space,
  { articles, rows } = smallEconomy(),
  settings = {},
  options = {},
) {
  const engine = await space.project(options)
  await importFile(engine, 'articles', space.file('news.jsonl', asJsonLines(articles)))
  await importFile(engine, 'series', space.file('series.csv', asCsv(rows)))
  await engine.query('set', { ...QUICK_SETTINGS, threads: '1', ...settings })
  return engine
}
