import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { openEngine } from '../../src-main/api/engine'
import { faultsOf } from '../../src-main/project/integrity'
import { openProject } from '../../src-main/project/project'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { importFile, isFullRun, table, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { startEngine } from '../support/engine-process'
import { quickProject } from '../support/quick-project'

const space = workspace()
const KILLS_EACH = isFullRun ? 40 : 2

/** A closed project in the state that `prepare` leaves. */
async function baseProject(prepare = () => {}) {
  const made = await quickProject(space)
  await prepare(made)
  const path = `${made.path}.base`
  const project = await openProject(made.path)
  await project.run('VACUUM INTO ?', path)
  await project.close()
  return path
}

/**
 * Does `work` on copies of `base`: once to the end, and then killed at random moments of the time
 * that took. `examine` gets what was acknowledged, and must find the same each time.
 */
async function killDuring(name, base, work, examine) {
  const random = randomStream(name)
  let duration, expected
  for (const round of range(KILLS_EACH + 1)) {
    const path = space.path(`${name}-${round}.desk`)
    copyFileSync(base, path)
    const { rpc, kill } = await startEngine()
    const acknowledged = []
    const started = performance.now()
    const working = rpc.open(path, false, 'queries').then(() => work(rpc.call, acknowledged))
    if (round === 0) await working
    else
      await Promise.all([
        working.catch(() => {}),
        setTimeout(duration * random.uniform()).then(kill),
      ])
    duration ??= performance.now() - started
    await kill()

    const project = await openProject(path)
    expect(await faultsOf(project)).toEqual([])
    await project.close()
    const engine = await openEngine(path)
    const found = await examine(engine, acknowledged, path).finally(() => engine.close())
    expect(found).toEqual((expected ??= found))
    expect(
      readdirSync(space.path('')).filter((file) => file.startsWith(`${name}-${round}.desk-`)),
    ).toEqual([])
    rmSync(path)
  }
}

test('an import is there whole or not at all', async () => {
  const { articles } = smallEconomy()
  const copies = range(8).flatMap((copy) =>
    articles.map((one) => ({ ...one, id: `${one.id}/${copy}` })),
  )
  const file = space.file('more.jsonl', asJsonLines(copies))
  await killDuring(
    'import',
    await baseProject(),
    async (call, acknowledged) =>
      acknowledged.push(await call('fileJob', 'importFiles', { kind: 'articles', paths: [file] })),
    async (engine, acknowledged) => {
      const count = async () => (await engine.query('status')).articles.count
      expect(acknowledged.length ? [9 * 840] : [840, 9 * 840]).toContain(await count())
      await importFile(engine, 'articles', file)
      expect(await count()).toBe(9 * 840)
    },
  )
})

const running = (step) => async (call, acknowledged) =>
  acknowledged.push(await call('job', 'run', [step]))
const resuming = (step, result) => async (engine, acknowledged) => {
  const runs = await engine.job('run', [step])
  if (acknowledged.length) expect(runs).toEqual([])
  return table(engine, result)
}

test('labelling resumes, and gives the same labels', async () => {
  const [first, second] = smallEconomy().articles.map(({ text }) => text)
  const base = await baseProject((engine) =>
    engine.fileJob('setAsUser', {
      'labels.method': 'embedding',
      'labels.model': join(import.meta.dirname, '../reference/small-bert'),
      'labels.percentile': '50',
      'labels.demand': first,
      'labels.supply': second,
    }),
  )
  await killDuring('label', base, running('label'), resuming('label', 'labels'))
}, 900_000)

test('training resumes, and gives the same network', async () => {
  const base = await baseProject((engine) => engine.job('run', ['label', 'dfm']))
  await killDuring('train', base, running('train'), resuming('train', 'validation'))
}, 900_000)

test('a report holds the last text that was acknowledged, or the next', async () => {
  const draft = (count) => ({
    key: 1,
    title: String(count),
    content: {
      type: 'doc',
      content: [{ type: 'paragraph', content: [{ type: 'text', text: 'word '.repeat(count) }] }],
    },
  })
  const base = await baseProject(async (engine) => {
    await engine.query('createReport', {})
    await engine.query('saveReport', draft(1))
  })
  await killDuring(
    'report',
    base,
    async (call, acknowledged) => {
      for (const count of range(100, 2))
        await call('query', 'saveReport', draft(count)).then(() => acknowledged.push(count))
    },
    async (engine, acknowledged) => {
      const { title, content } = await engine.query('report', 1)
      const last = acknowledged.at(-1) ?? 1
      expect([last, last + 1]).toContain(Number(title))
      expect(content).toEqual(draft(Number(title)).content)
    },
  )
})

test('a migration leaves the old project or the new, and a backup', async () => {
  const base = space.file(
    'old.base',
    gunzipSync(readFileSync(join(import.meta.dirname, 'version-1.desk.gz'))),
  )
  await killDuring(
    'migration',
    base,
    () => {},
    (engine, _, path) => {
      // The format version stands at byte 60 of SQLite's header.
      expect(readFileSync(path.replace('.desk', '.format-1.desk')).readInt32BE(60)).toBe(1)
      return table(engine, 'narrative')
    },
  )
})
