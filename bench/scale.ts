// The equity premium at its paper's size, through the command line.

import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../src-main/stats/arrays'
import { monthName } from '../src-main/stats/periods'
import { randomStream } from '../src-main/stats/random'
import { syntheticArticles } from './corpus'
import { scratch, timedCommand } from './timing'

for (const article of syntheticArticles(80_000)) {
  appendFileSync(
    join(scratch, article.date < '2021-12' ? 'old.jsonl' : 'new.jsonl'),
    `${JSON.stringify(article)}\n`,
  )
}
const random = randomStream('returns')
const returns = range(984, 1940 * 12).map(
  (month) => `${monthName(month)},${0.01 + 0.04 * random.normal()},0.003`,
)
writeFileSync(join(scratch, 'returns.csv'), ['date,CRSP_SPvw,Rfree', ...returns].join('\n'))

timedCommand('Import 80,000 articles of 1,000 words', 'import', 'articles', 'old.jsonl')
timedCommand('Import the returns', 'import', 'series', 'returns.csv')
timedCommand('Score 124 concepts', 'run', 'concepts')
timedCommand('The whole race and the portfolios', 'run', 'portfolio')
timedCommand('Import one more month', 'import', 'articles', 'new.jsonl')
timedCommand('Bring all up to date', 'run', 'portfolio')
