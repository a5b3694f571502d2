// How well sentiment agrees with people: npx tsx bench/tone.ts <articles> <ratings.csv>
// The ratings have an id in the first column and a score in the last.
import { parse } from 'csv-parse/sync'
import { rank } from 'd3-array'
import { readFileSync } from 'node:fs'
import { sampleCorrelation } from 'simple-statistics'
import anchors from '../resources/labels.json'
import { readArticleFile } from '../src-main/importers/articles'
import { downloadModel } from '../src-main/pretrained/download'
import { readModelFolder } from '../src-main/pretrained/folder'
import { createEmbedder } from '../src-main/text/embedder'
import { anchorGap, blendSentiment, wordListTone } from '../src-main/text/sentiment'
import { openingWords } from '../src-main/text/words'

const rows = parse(readFileSync(process.argv[3]), { from_line: 2 }).filter((row) => row.at(-1))
const ratings = new Map(rows.map((row) => [row[0], Number(row.at(-1))]))
const articles = []
for await (const article of readArticleFile(process.argv[2]))
  if (ratings.has(article.id)) articles.push(article)

const folder = await downloadModel(
  'sentence-transformers/all-MiniLM-L6-v2',
  () => undefined,
  new AbortController().signal,
)
await using embedder = await createEmbedder(
  await readModelFolder(folder),
  { pooling: 'mean', maxTokens: 128 },
  { device: 'cpu', threads: 0 },
)
const [positive, negative] = await embedder.embed([anchors.positive, anchors.negative])

/** Ties share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const fromTop = rank(values.map((value) => -value))
  return Array.from(rank(values), (fromBottom, i) => fromBottom - fromTop[i])
}

for (const [period, isEarly] of [
  ['to 1999', true],
  ['from 2000', false],
] as const) {
  const some = articles.filter(({ date }) => date < '2000' === isEarly)
  const gaps = (await embedder.embed(some.map(({ text }) => text))).map((vector) =>
    anchorGap(vector, positive, negative),
  )
  const tones = some.map(({ text }) => wordListTone(openingWords(text, 128)))
  for (const weight of [0, 0.2, 0.4, 0.6, 1]) {
    const blend = blendSentiment([
      { scores: gaps, weight: 1 - weight },
      { scores: tones, weight },
    ])
    const spearman = sampleCorrelation(ranks(blend), ranks(some.map(({ id }) => ratings.get(id)!)))
    console.log(
      `${period} (${some.length} articles), word list weight ${weight}: ${spearman.toFixed(3)}`,
    )
  }
}
