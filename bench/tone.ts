// How well sentiment agrees with people: npx tsx bench/tone.ts <articles> <ratings.csv> [model]
// The ratings have an id in the first column and a score in the last.
import { parse } from 'csv-parse/sync'
import { readFileSync } from 'node:fs'
import anchors from '../resources/labels.json'
import { readArticles } from '../src-main/importers/articles/read'
import { openLabeller } from '../src-main/pipeline/labelling/labeller'
import { openProject } from '../src-main/project/project'
import { rankCorrelation } from '../src-main/stats/moments'
import { anchorGap, blendSentiment, wordListTone } from '../src-main/text/sentiment'
import { contentOf } from '../src-main/text/words'

const TOKENS = 128
const [articleFile, ratingFile, model = 'sentence-transformers/all-MiniLM-L6-v2'] =
  process.argv.slice(2)
const rows = parse(readFileSync(ratingFile), { from_line: 2 }).filter((row) => row.at(-1))
const ratings = new Map(rows.map((row) => [row[0], Number(row.at(-1))]))
const articles = []
for await (const article of readArticles(articleFile))
  if ('id' in article && ratings.has(article.id)) articles.push(article)

await using labeller = await openLabeller(
  { model, tokens: TOKENS, quantised: false },
  {
    project: await openProject(':memory:', { create: true }),
    runtime: { device: 'cpu', threads: 0 },
    signal: new AbortController().signal,
    activity: () => () => undefined,
  },
)
const [positive, negative] = await labeller.embed([anchors.positive, anchors.negative])

for (const [period, isEarly] of [
  ['to 1999', true],
  ['from 2000', false],
] as const) {
  const some = articles.filter(({ date }) => date < '2000' === isEarly)
  if (some.length === 0) continue
  const vectors = await labeller.embed(some.map(contentOf))
  const gaps = vectors.map((vector) => anchorGap(vector, positive, negative))
  const tones = some.map((article) => wordListTone(article, TOKENS))
  const people = some.map(({ id }) => ratings.get(id)!)
  for (const weight of [0, 0.4, 0.6, 0.7, 0.8, 1]) {
    const blend = blendSentiment([
      { scores: gaps, weight: 1 - weight },
      { scores: tones, weight },
    ])
    const spearman = rankCorrelation(blend, people)!.toFixed(3)
    console.log(`${period} (${some.length} articles), word list weight ${weight}: ${spearman}`)
  }
}
