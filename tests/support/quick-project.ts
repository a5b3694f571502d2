import { importFile } from './desk'
import { asCsv, asJsonLines, QUICK_SETTINGS, smallEconomy } from './economy-files'

export async function quickProject(
  space,
  { articles, rows } = smallEconomy(),
  settings = {},
  options = {},
) {
  const engine = await space.project(options)
  await importFile(engine, 'articles', space.file('news.jsonl', asJsonLines(articles)))
  await importFile(engine, 'series', space.file('series.csv', asCsv(rows)))
  await engine.fileJob('setAsUser', { ...QUICK_SETTINGS, threads: '1', ...settings })
  return engine
}
