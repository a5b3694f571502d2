import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { table, workspace } from '../support/desk'
import exported from './version-1.json'

const space = workspace()

// The project, and the digests of its tables, were made by the release that wrote this format.
test('a project of format version 1 opens whole, and can be worked on', async () => {
  space.file('old.desk', gunzipSync(readFileSync(join(import.meta.dirname, 'version-1.desk.gz'))))
  const engine = await space.open('old.desk')
  for (const [name, { columns, sha1 }] of Object.entries(exported)) {
    const rows = (await table(engine, name)).map((row) =>
      columns.split(',').map((column) => row[column]),
    )
    expect(hash('sha1', JSON.stringify(rows)), name).toBe(sha1)
  }
  await expect(engine.query('drawAudit', { name: 'Early' })).rejects.toThrow('Run the label step')
  await engine.job('run', [])
  expect(await engine.query('drawAudit', { name: 'Later' })).toEqual({ name: 'Later', size: 90 })
})
