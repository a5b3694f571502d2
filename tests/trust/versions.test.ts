import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { importFile, table, workspace } from '../support/desk'
import { expectClose } from '../support/numbers'

const space = workspace()

/** Each project, and the digests of its tables, were made by the release that wrote its format. */
async function openWhole(version) {
  const fixture = (ending) => readFileSync(join(import.meta.dirname, `version-${version}${ending}`))
  space.file(`${version}.desk`, gunzipSync(fixture('.desk.gz')))
  const engine = await space.open(`${version}.desk`)
  for (const [name, { columns, sha1 }] of Object.entries(JSON.parse(fixture('.json')))) {
    const rows = (await table(engine, name)).map((row) =>
      columns.split(',').map((column) => row[column]),
    )
    expect(hash('sha1', JSON.stringify(rows)), name).toBe(sha1)
  }
  return engine
}

test('a project of format version 1 opens whole, and can be worked on', async () => {
  const engine = await openWhole(1)
  await expect(engine.query('drawAudit', { name: 'Early' })).rejects.toThrow('Run the label step')
  await engine.query('useModel', 'Narrater 1')
  await engine.query('set', { 'reward.salience': '0', 'reward.consensus': '0' })
  const before = await table(engine, 'candidates')
  expect(await engine.job('run', ['narrate'])).toMatchObject([{ step: 'narrate' }])
  // The old model still runs. In the first quarter no earlier choice bears on what it makes of an article.
  expectClose((await table(engine, 'candidates'))[0].sentiment, before[0].sentiment, 1e-5)
  await engine.fileJob('saveModel', { name: 'Narrater 1', path: space.path('old.narrater') })
  expect((await importFile(engine, 'model', space.path('old.narrater')))[0]).toContain(
    'trained to 1999Q4',
  )

  await engine.query('set', { 'narrater.model': '', 'policy.refresh': '250' })
  await engine.job('run', [])
  expect(await engine.query('drawAudit', { name: 'Later' })).toEqual({ name: 'Later', size: 90 })
})

test('a project of format version 2 opens whole, with its audit and its report', async () => {
  const engine = await openWhole(2)
  expect((await engine.query('workbench', 'Early')).items).toHaveLength(90)
  await engine.fileJob('exportReport', { draft: 'Kept', path: space.path('kept.md') })
  expect(readFileSync(space.path('kept.md'), 'utf8')).toMatch(/^# Kept.*\| NAS \|/s)
})
