// The paper's corpus size through the built command line: npm run build && npx tsx bench/scale.ts
import { execFileSync } from 'node:child_process'
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../src-main/stats/arrays'
import { monthName } from '../src-main/stats/periods'
import { randomStream } from '../src-main/stats/random'
import { syntheticArticles } from './corpus'
import { report, scratch } from './timing'

const CLI = join(import.meta.dirname, '../out/main/cli.js')
const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))'

function timed(work: string, command: string, ...args: string[]): void {
  const started = performance.now()
  const output = execFileSync(
    process.execPath,
    ['--import', PEAK_MEMORY, CLI, command, 'p.desk', ...args],
    { cwd: scratch, stdio: 'pipe' },
  )
  report(`${work} (${Math.round(Number(output) / 1024)} MB)`, (performance.now() - started) / 1000)
}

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

timed('Import 80,000 articles of 1,000 words', 'import', 'articles', 'old.jsonl')
timed('Import the returns', 'import', 'series', 'returns.csv')
timed('Score 124 concepts', 'run', 'concepts')
timed('The whole race and the portfolios', 'run', 'portfolio')
timed('Import one more month', 'import', 'articles', 'new.jsonl')
timed('Bring all up to date', 'run', 'portfolio')
