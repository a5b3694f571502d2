import { unzipSync, zipSync } from 'fflate'
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { importFile, table, workspace } from '../support/desk'
import { smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const { articles } = smallEconomy()
const ran = async (engine, ...steps) => (await engine.job('run', steps)).map(({ step }) => step)
const names = async (engine) =>
  (await engine.query('models')).map(({ name, isActive }) => `${isActive ? '*' : ''}${name}`)

let engine, narrative, file
beforeAll(async () => {
  engine = await quickProject(space)
  await ran(engine, 'narrate')
  narrative = await table(engine, 'narrative')
  await engine.fileJob('saveModel', { name: 'narrater 1', path: space.path('shared.narrater') })
  file = readFileSync(space.path('shared.narrater'))
})

test('an earlier model narrates as it did, with its own series and training period', async () => {
  await engine.query('set', { 'narrater.trainEnd': '1995Q4', 'macro.others': 'none' })
  await ran(engine, 'narrate')
  expect(await names(engine)).toEqual(['Narrater 1', '*Narrater 2'])

  await engine.query('useModel', 'Narrater 1')
  await engine.query('renameModel', { name: 'Narrater 1', to: 'Long' })
  expect(await ran(engine, 'narrate')).toEqual(['narrate'])
  expect(await table(engine, 'narrative')).toEqual(narrative)
  expect((await engine.query('status')).trainEnd).toBe('1999Q4')
  await expect(engine.query('removeModel', 'Long')).rejects.toThrow('is the active model')
  await expect(engine.query('renameModel', { name: 'Long', to: 'narrater 2' })).rejects.toThrow(
    'Another model',
  )
  expect(JSON.parse(space.cli(['model', 'card', engine.path, 'Long']).stdout)).toMatchObject({
    articles: { count: 600 },
    settings: { seed: '1', device: 'cpu', 'narrater.trainEnd': '1999Q4' },
  })

  await engine.query('useModel', 'Narrater 2')
  await engine.query('removeModel', 'Long')
  expect(await names(engine)).toEqual(['*Narrater 2'])
})

test('a model’s file holds no article, and narrates in another project without training', async () => {
  for (const { title, text } of articles.slice(0, 50))
    expect([title, text.slice(0, 25)].some((words) => file.includes(words))).toBe(false)
  const other = await quickProject(space, undefined, {
    'macro.others': 'none',
    'narrater.trainEnd': '',
  })
  await importFile(other, 'model', space.path('shared.narrater'))
  await other.query('useModel', 'shared 1')
  expect(await ran(other, 'narrate')).toEqual(['narrate'])
  expect(await table(other, 'narrative')).toEqual(narrative)
})

/** The file with its JSON edited, and a checksum that fits. */
function edited(change, version = 1) {
  const files = unzipSync(file)
  const contents = JSON.parse(Buffer.from(files['model.json']))
  change(contents.narrater)
  files['model.json'] = Buffer.from(JSON.stringify(contents))
  const sha256 = ['model.json', 'weights.safetensors']
    .map((name) => hash('sha256', files[name]))
    .join(' ')
  return zipSync({
    ...files,
    'about.json': Buffer.from(JSON.stringify({ format: 'Narrative Desk model', version, sha256 })),
  })
}

test.each([
  ['cut short', () => file.subarray(0, -500), /cut short/],
  [
    'with one byte changed',
    () => file.map((byte, i) => (i === file.length - 5000 ? byte ^ 1 : byte)),
    /damaged/,
  ],
  [
    'of another kind',
    () => zipSync({ 'about.json': Buffer.from('{}') }),
    /not a Narrative Desk model/,
  ],
  ['from a later release', () => edited(() => undefined, 2), /later Narrative Desk/],
  [
    'whose weights do not fit',
    () => edited((narrater) => narrater.network.window++),
    /do not make a model/,
  ],
  [
    'whose factor model does not fit',
    () => edited((narrater) => narrater.factors.model.noise.pop()),
    /do not make a model/,
  ],
])('a file %s is refused whole', async (_, bytes, message) => {
  const before = await names(engine)
  await expect(
    importFile(engine, 'model', [
      space.path('shared.narrater'),
      space.file('bad.narrater', bytes()),
    ]),
  ).rejects.toThrow(message)
  expect(await names(engine)).toEqual(before)
})

test('other seeds give a band that holds each of their cycles, and are trained once', async () => {
  const seeded = await quickProject(space, undefined, { 'lab.seeds': '2' })
  await ran(seeded, 'seeds')
  const [first, second] = await seeded.query('models')
  expect([first.isActive, second.card.settings.seed]).toEqual([true, '2'])
  for (const row of await table(seeded, 'seeds'))
    expect([row.cycle_low, row.cycle_high]).toEqual(
      [first, second].map(({ cycle }) => cycle[row.quarter]).sort((a, b) => a - b),
    )
  expect(second.cycle).not.toEqual(first.cycle)
  await seeded.query('set', { 'reward.fit': '1' })
  await ran(seeded, 'seeds')
  expect(await names(seeded)).toHaveLength(2)
})
