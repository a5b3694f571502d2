import { DEMO_SERIES, publishSeries, simulateEconomy } from '../../src-main/demo/economy'
import { writeNews } from '../../src-main/demo/news'
import { range } from '../../src-main/stats/arrays'
import { monthName } from '../../src-main/stats/periods'
import { randomStream } from '../../src-main/stats/random'

/** A small simulated corpus and its series, 1975 to 2009, to be changed at will and then imported. */
export function smallEconomy(seed = 2) {
  const economy = simulateEconomy(seed).slice(0, 140)
  const articles = writeNews(economy, seed).filter((_, i) => i % 5 === 0)
  const series = [...publishSeries(economy)].filter(([name]) => name.startsWith('SIM'))
  const rows = [...series[0][1].keys()].map((quarter) => ({
    date: quarter,
    ...Object.fromEntries(series.map(([name, values]) => [name, values.get(quarter)])),
  }))
  return { articles, rows }
}

/** With these it trains in seconds. */
export const QUICK_SETTINGS = {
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

export const CONCEPTS = ['credit', 'housing', 'energy', 'sales']

/** 1990 to 2009. Next month's return follows this month's tone on credit by `strength`. */
export function smallMarket(strength, seed = 1, months = 240) {
  const random = randomStream(seed, 'world')
  const tones = range(months).map(() => ({
    words: CONCEPTS.map(() => random.below(7) - 3),
    shock: random.normal(),
  }))
  const name = (t) => monthName(1990 * 12 + t)
  return {
    articles: tones.flatMap(({ words }, t) =>
      CONCEPTS.map((concept, c) => {
        const said = range(3).map((i) =>
          i >= Math.abs(words[c]) ? 'then' : words[c] > 0 ? 'good' : 'bad',
        )
        return { date: `${name(t)}-28`, text: `${concept} ${said.join(' ')}` }
      }),
    ),
    rows: tones.map(({ shock }, t) => ({
      date: name(t),
      M: 0.008 + strength * (tones[t - 1]?.words[0] ?? 0) + 0.04 * shock,
      B: 0.002,
    })),
  }
}

export const asJsonLines = (articles) =>
  articles.map((article) => JSON.stringify(article)).join('\n')
export const asCsv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join()).join('\n')
