import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { table, workspace } from '../support/desk'
import { quickProject } from '../support/quick-project'

const space = workspace()
const KEY = 'key-that-must-not-be-stored'
const SETTINGS = {
  'labels.method': 'embedding',
  'labels.model': 'endpoint:counts',
  'labels.percentile': '75',
  'labels.demand': 'demand spending customers',
  'labels.supply': 'supply costs output',
}

const embed = (input) =>
  [/demand|spend|custom/gi, /suppl|cost|output/gi, /strong|good/gi, /weak|bad/gi, /./g].map(
    (pattern, i) => (input.match(pattern)?.length ?? 0) / (i === 4 ? 100 : 1),
  )
let requests, faults, url
const server = createServer(async (request, response) => {
  const { input, model } = JSON.parse(await text(request))
  requests.push({ size: input.length, model, key: request.headers.authorization })
  const data = input.map((one, index) => ({ index, embedding: embed(one) })).reverse()
  const [status, body] = faults.shift() ?? [200, { data }]
  response
    .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
    .end(JSON.stringify(body))
})
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  url = `http://127.0.0.1:${server.address().port}/v1`
})
beforeEach(() => void ([requests, faults] = [[], []]))
afterAll(() => void server.close())

const withEndpoint = () =>
  quickProject(space, undefined, SETTINGS, { endpoint: () => ({ url, key: KEY }) })

test('a project that names an endpoint’s model sends nothing until one is turned on', async () => {
  const engine = await quickProject(space, undefined, SETTINGS)
  await expect(engine.job('run', ['label'])).rejects.toThrow('none is turned on')
  expect(requests).toEqual([])
})

test('texts go in batches, are retried, are paid for once, and the key stays out of the file', async () => {
  const engine = await withEndpoint()
  faults = [
    [429, {}],
    [503, {}],
  ]
  await engine.job('run', ['label'])
  expect(requests.map(({ size }) => size)).toEqual([1, 1, 1, 1, 1, 1, 100, 100, 100, 100, 100, 100])
  expect(requests[0]).toMatchObject({ model: 'counts', key: `Bearer ${KEY}` })
  const texts = new Map((await table(engine, 'articles')).map((one) => [one.id, embed(one.text)]))
  const demand = (await table(engine, 'labels')).filter((label) => label.class === 'demand')
  expect(demand.length).toBeGreaterThan(100)
  expect(demand.every(({ id }) => texts.get(id)[0] > texts.get(id)[1])).toBe(true)

  requests = []
  const [swapped] = await engine.query('tryRules', {
    'labels.demand': SETTINGS['labels.supply'],
    'labels.supply': 'Demand, spending, customers',
  })
  expect([swapped.counts[1], requests.length]).toEqual([demand.length, 1])
  for (const ending of ['', '-wal'])
    expect(readFileSync(engine.path + ending).includes(KEY)).toBe(false)
})

test('another address’s embeddings are not reused, and the last one’s serve while none is on', async () => {
  let endpoint = { url }
  const engine = await quickProject(space, undefined, SETTINGS, { endpoint: () => endpoint })
  async function textsSent(percentile) {
    requests = []
    await engine.query('set', { 'labels.percentile': percentile })
    await engine.job('run', ['label'])
    return requests.reduce((total, { size }) => total + size, 0)
  }
  // 600 articles and four anchors.
  expect([await textsSent('75'), await textsSent('76')]).toEqual([604, 0])
  endpoint = { url: url.replace('v1', 'v2') }
  expect(await textsSent('77')).toBe(604)
  endpoint = undefined
  expect(await textsSent('78')).toBe(0)
})

test('a classifier on the embeddings learns people’s view, and is scored out of fold', async () => {
  const engine = await withEndpoint()
  await engine.job('run', ['label'])
  await engine.query('set', { 'labels.method': 'classifier' })
  await expect(engine.job('run', ['label'])).rejects.toThrow('needs 5 training-period articles')

  // These people mean the opposite of what the anchors do.
  const opposite = { demand: 'supply', supply: 'demand', noise: 'noise' }
  const before = new Map(
    (await table(engine, 'labels')).map((label) => [label.id, opposite[label.class]]),
  )
  await engine.query('drawAudit', { name: 'All' })
  for (const { id } of (await engine.query('workbench', 'All')).items)
    await engine.query('answer', { id, answer: { class: before.get(id), tone: null, note: '' } })
  const [embedding, , classifier] = (await engine.query('auditResults', 'All')).labellers
  expect([embedding.sampled.accuracy.value, classifier.crossValidated]).toEqual([1 / 3, true])
  expect(classifier.sampled.accuracy.value).toBeGreaterThan(0.75)

  await engine.job('run', ['label'])
  const others = (await table(engine, 'labels')).filter((label) => !label.audited)
  expect(
    others.filter((label) => label.class === before.get(label.id)).length / others.length,
  ).toBeGreaterThan(0.75)
})

test.each([
  [[401, { error: { message: `Wrong key ${KEY}` } }], /gave no embeddings: 401 Wrong key …$/],
  [[200, { data: [] }], /did not answer with one embedding for each text/],
  [[200, { data: [{ index: 0, embedding: [0, 0] }] }], /did not answer with one embedding/],
])('the reply %j names the cause', async (fault, message) => {
  faults = [fault]
  await expect((await withEndpoint()).job('run', ['label'])).rejects.toThrow(message)
})
