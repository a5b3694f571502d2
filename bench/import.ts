// Importing and indexing through the built command line: npm run build && npx tsx bench/import.ts
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { syntheticArticles } from './corpus'
import { scratch, timedCommand } from './timing'

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5000, 100_000, 500_000]

for (const size of SIZES) {
  for (const article of syntheticArticles(size, 500))
    appendFileSync(join(scratch, 'news.jsonl'), `${JSON.stringify(article)}\n`)
  timedCommand(`Import ${size} articles of 500 words`, 'import', 'articles', 'news.jsonl')
  for (const name of ['news.jsonl', 'p.desk']) rmSync(join(scratch, name))
}
