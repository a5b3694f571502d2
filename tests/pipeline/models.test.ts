import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { loadNarrater } from '../../src-main/pipeline/models/library'
import { readModelFolder } from '../../src-main/pretrained/folder'
import { openProject } from '../../src-main/project/project'
import { table, workspace } from '../support/desk'
import { smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const SMALL_BERT = join(import.meta.dirname, '../reference/small-bert')
const requests = []

// A hub on this machine that serves the small BERT under any name but test/missing.
const hub = createServer(({ url }, response) => {
  requests.push(url)
  const file = join(SMALL_BERT, basename(url))
  if (url.startsWith('/test/missing') || !existsSync(file)) response.writeHead(404).end()
  else response.end(readFileSync(file))
})
beforeAll(async () => {
  await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve))
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.address().port}`)
  vi.stubEnv('NARRATIVE_DESK_MODELS', space.path('models'))
})
afterAll(() => void hub.close())

test.each([
  ['test/missing', /test\/missing could not be downloaded.*answered 404.*folders/],
  ['sentence-transformers/all-MiniLM-L6-v2', /config\.json has the wrong checksum/],
])('%s fails with the cause, and leaves nothing behind', async (model, message) => {
  const engine = await quickProject(space, undefined, {
    'labels.method': 'embedding',
    'labels.model': model,
  })
  const before = await engine.query('status')
  await expect(engine.job('run', [])).rejects.toThrow(message)
  expect(await engine.query('status')).toEqual(before)
  expect(readdirSync(space.path('models')).filter((name) => name !== 'chosen')).toEqual([])
})

test('a hub model is fetched once, labels the training period alone, and is really fine-tuned', async () => {
  const activities = []
  const [first, second] = smallEconomy().articles.map(({ text }) => text)
  const settings = {
    'labels.method': 'embedding',
    'labels.model': 'test/small',
    'labels.percentile': '50',
    'labels.demand': first,
    'labels.supply': second,
    'labels.positive': 'rose',
    'labels.negative': 'fell',
    'narrater.encoder': 'test/small',
  }
  const engine = await quickProject(space, undefined, settings, {
    emit: ({ activity }) => activities.push(activity),
  })
  await engine.job('run', ['train'])
  expect(
    requests.filter((url) => url === '/test/small/resolve/main/model.safetensors'),
  ).toHaveLength(1)
  const labels = await table(engine, 'labels')
  expect([labels.length, labels.at(-1).id.slice(0, 10)]).toEqual([600, 'sim-1999Q4'])

  const project = await openProject(space.path('project-2.desk'))
  const { weights } = await loadNarrater(project, 1)
  await project.close()
  for (const [name, { values }] of Object.entries((await readModelFolder(SMALL_BERT)).weights)) {
    // A key's bias shifts every score alike, so attention has no gradient for it.
    if (!name.endsWith('key.bias')) expect(weights[name].values, name).not.toEqual(values)
  }

  // New anchors reuse the articles' embeddings.
  activities.length = 0
  await engine.query('set', { 'labels.demand': second, 'labels.supply': first })
  await engine.job('run', ['label'])
  const swapped = { demand: 'supply', supply: 'demand', noise: 'noise' }
  expect((await table(engine, 'labels')).map((label) => label.class)).toEqual(
    labels.map((label) => swapped[label.class]),
  )
  expect(activities).toEqual([])
})

test('a model replaced in its folder outdates the labels, and a copied or absent folder does not', async () => {
  const folder = space.path('own-model')
  const copy = () => cpSync(SMALL_BERT, folder, { recursive: true })
  copy()
  const [first, second] = smallEconomy().articles.map(({ text }) => text)
  const engine = await quickProject(space, undefined, {
    'labels.method': 'embedding',
    'labels.percentile': '50',
    'labels.demand': first,
    'labels.supply': second,
  })
  await engine.fileJob('setAsUser', { 'labels.model': folder })
  await engine.job('run', ['label'])
  const labelling = async () => (await engine.query('status')).steps[0]

  appendFileSync(join(folder, 'config.json'), '\n')
  expect(await labelling()).toMatchObject({
    state: 'out of date',
    reason: 'the model’s folder changed.',
  })
  rmSync(folder, { recursive: true })
  expect((await labelling()).state).toBe('current')
  copy()
  expect((await labelling()).state).toBe('current')
})
