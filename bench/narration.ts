// Every step and every view on generated articles of 500 words, at each size that is named.
import { execFileSync } from 'node:child_process'
import { appendFileSync, copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fillDemo } from '../src-main/api/demo'
import { removeArticlesAfter } from '../src-main/project/article-removal'
import { openProject } from '../src-main/project/project'
import { syntheticArticles } from './corpus'
import { runCommand, scratch, timedCommand } from './timing'

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50_000, 500_000]
const at = (name: string) => join(scratch, name)

// The demo's series, and a model of the default size that is barely trained: only its speed counts.
const made = await openProject(at('trained.desk'), { create: true })
await made.transaction(() => fillDemo(made, 'english'))
await made.close()
const brief = ['encoder=', 'encoderEpochs=1', 'textsPerClass=50', 'segments=400', 'jointSteps=0']
runCommand(
  'set',
  'trained.desk',
  'premium.concepts=',
  'policy.refresh=',
  ...brief.map((pair) => `narrater.${pair}`),
)
runCommand('run', 'trained.desk', 'train')
// Named, so that other articles do not train it again.
runCommand('set', 'trained.desk', 'narrater.model=Narrater 1')
const emptied = await openProject(at('trained.desk'))
await emptied.transaction(() => removeArticlesAfter(emptied, 0))
await emptied.close()

for (const size of SIZES) {
  console.log(`\n${size.toLocaleString('en-US')} articles`)
  for (const article of syntheticArticles(size, 500, [1980, 2024]))
    appendFileSync(at('news.jsonl'), `${JSON.stringify(article)}\n`)
  copyFileSync(at('trained.desk'), at('p.desk'))
  timedCommand('Import', 'import', 'articles', 'news.jsonl')
  rmSync(at('news.jsonl'))
  timedCommand('Narrate from raw text', 'run', 'narrate')
  runCommand('set', 'p.desk', 'reward.fit=0.6')
  timedCommand('Narrate again, embeddings cached', 'run', 'narrate')
  for (const step of ['policy', 'nowcast', 'concepts', 'portfolio'])
    timedCommand(`Run ${step}`, 'run', step)
  timedCommand('Status', 'status')
  runCommand(
    'set',
    'p.desk',
    'labels.demandKeywords=good,great,nice',
    'labels.supplyKeywords=bad,poor,sad',
  )
  timedCommand('Label by keywords', 'run', 'label')
  execFileSync(
    process.execPath,
    [...process.execArgv, join(import.meta.dirname, 'window.js'), at('p.desk')],
    { stdio: 'inherit' },
  )
}
