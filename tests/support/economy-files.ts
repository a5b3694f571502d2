import { publishSeries, simulateEconomy } from '../../src-main/demo/economy'
import { writeNews } from '../../src-main/demo/news'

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

export const asJsonLines = (articles) =>
  articles.map((article) => JSON.stringify(article)).join('\n')
export const asCsv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join()).join('\n')
