import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openDatabase } from '../../src-main/project/database'
import { openProject } from '../../src-main/project/project'
import { workspace } from '../support/desk'

const space = workspace()

test('a file of another kind is refused and left as it was', async () => {
  const other = await openDatabase(space.path('other.db'))
  await other.script('CREATE TABLE notes (text)')
  await other.close()
  for (const path of [space.path('other.db'), space.file('data.csv', 'date,text\n'.repeat(50))]) {
    const before = readFileSync(path)
    await expect(openProject(path, { create: true })).rejects.toThrow(
      /is not a Narrative Desk project/,
    )
    expect(readFileSync(path)).toEqual(before)
  }
})

test('a newer format is refused by name', async () => {
  const project = await openProject(space.path('new.desk'), { create: true })
  await project.script('PRAGMA user_version = 99')
  await project.close()
  await expect(openProject(space.path('new.desk'))).rejects.toThrow(
    /new\.desk has format version 99/,
  )
})

test('settings change together or not at all, and follow the protocol until they are set', async () => {
  const engine = await space.project()
  const valueOf = async (key) =>
    (await engine.query('settings')).find((one) => one.key === key).value
  await expect(engine.query('set', { seed: '5', 'macro.lags': '0' })).rejects.toThrow(
    'macro.lags cannot be "0". It takes a whole number from 1 to 12.',
  )
  await expect(engine.query('set', { sede: '5' })).rejects.toThrow(/no setting named sede/)
  expect(await valueOf('seed')).toBe('1')

  await engine.query('set', { protocol: 'Paper', 'narrater.epochs': '3' })
  expect([await valueOf('narrater.tokens'), await valueOf('narrater.epochs')]).toEqual(['512', '3'])
  await engine.query('set', { 'narrater.epochs': '' })
  expect(await valueOf('narrater.epochs')).toBe('10')
})

test('a command that takes a path cannot be reached as a query or a job', async () => {
  const engine = await space.project()
  for (const group of ['query', 'job']) {
    await expect(engine[group]('exportTable', { table: 'series' })).rejects.toThrow(
      /no command named/,
    )
  }
})
