import { mean, sum } from 'd3-array'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { publishMonths, simulateEconomy } from '../../src-main/demo/economy'
import { correlation } from '../../src-main/stats/moments'
import { randomStream } from '../../src-main/stats/random'
import { importFile, table, workspace } from '../support/desk'
import { asCsv } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const truth = simulateEconomy(2).slice(0, 140)
const monthly = [...publishMonths(truth, 2)]
const months = [...monthly[0][1].keys()].map((date) => ({
  date,
  ...Object.fromEntries(monthly.map(([name, values]) => [name, values.get(date)])),
}))
const SETTINGS = {
  'macro.monthly': 'SIM_OUTPUT:growth8, SIM_VACANCIES',
  'narrater.encoderEpochs': '12',
  'narrater.encoderRate': '0.003',
  'narrater.segments': '2500',
  'narrater.learningRate': '0.004',
  'lab.epochs': '0.6',
}

let replies, url, engine
let listen = () => undefined
const server = createServer(async (request, response) => {
  const [{ content: question }] = JSON.parse(await text(request)).messages
  const content = replies.shift()(question)
  response.writeHead(content ? 200 : 400, { 'content-type': 'application/json' })
  response.end(
    JSON.stringify(
      content ? { choices: [{ message: { content } }] } : { error: { message: 'Too long' } },
    ),
  )
})
afterAll(() => void server.close())

async function project(rows, options) {
  const made = await quickProject(space, undefined, SETTINGS, options)
  await importFile(made, 'series', space.file('months.csv', asCsv(rows)))
  return made
}

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  url = `http://127.0.0.1:${server.address().port}/v1`
  engine = await project(months, { endpoint: () => ({ url }), emit: (event) => listen(event) })
  await engine.job('run', ['train'])
})

test('shuffled text ruins the class and shuffled series do not, and attention never looks ahead in a block', async () => {
  await engine.job('run', ['diagnose'])
  const rows = await table(engine, 'permutations')
  const ratio = (input, score) =>
    mean(
      rows.filter(({ shuffled }) => shuffled === input),
      (row) => row[score],
    )
  expect(ratio('text', 'class_ratio')).toBeGreaterThan(2)
  expect(ratio('series', 'class_ratio')).toBeCloseTo(1, 1)
  expect(ratio('series and filter', 'cycle_ratio')).toBeGreaterThan(2)

  const { attention } = await engine.query('diagnostics')
  expect(Object.keys(attention).sort()).toEqual([
    'decoder',
    'readSeries',
    'readTexts',
    'series',
    'texts',
  ])
  attention.texts[0].forEach((row, query) => expect(sum(row.slice(0, query + 1))).toBeCloseTo(1, 2))
  expect((await table(engine, 'baselines'))[1].naive_bayes_accuracy).toBeGreaterThan(0.8)
})

test('a language model’s failures and malformed replies are counted, and left out of its scores', async () => {
  const questions = []
  // It reads the last article as the keywords do, so its class is right and its sentiment is not.
  const answer = (question) => {
    questions.push(question)
    const { article } = JSON.parse(question.split('\n').at(-3))
    const name = /demand|spending|consumer/i.test(article)
      ? 'Demand'
      : /suppl|shortage|technolog|energy/i.test(article)
        ? 'supply'
        : 'noise'
    return `Thinking {aloud}.\n\`\`\`json\n{"cycle": 0, "sentiment": 0, "class": "${name}"}\n\`\`\``
  }
  const [fail, ramble, overshoot] = [
    () => '',
    () => 'It will grow.',
    () => '{"cycle": 0, "sentiment": 7, "class": "noise"}',
  ]
  await engine.query('set', { 'lab.chatModel': 'local', 'lab.questions': '9' })
  replies = [ramble, fail, fail, fail, fail, fail]
  await expect(engine.job('run', ['zero-shot'])).rejects.toThrow(
    /of 6 requests, 5 failed and 1 had a malformed reply.*Too long/,
  )

  replies = [answer, fail, answer, ramble, overshoot, answer, answer, answer, answer]
  await engine.job('run', ['zero-shot'])
  expect((await table(engine, 'zero-shot'))[0]).toMatchObject({
    model: 'local',
    accuracy: 1,
    scored: 6,
    failed: 1,
    malformed: 2,
  })
  expect(Object.keys(JSON.parse(questions[0].split('\n').at(-3)))).toEqual([
    'quarter',
    'series_of_previous_quarter',
    'article',
  ])
})

test('the ablations go on from the one that was cancelled, and find that text is needed for the class', async () => {
  const begun = []
  listen = ({ activity }) => {
    const [name] = activity.split(',')
    if (name === 'no-series' && !begun.includes(name)) engine.cancel()
    if (name !== begun.at(-1)) begun.push(name)
  }
  await expect(engine.job('run', ['ablations'])).rejects.toThrow('Cancelled')
  await engine.job('run', ['ablations'])
  const rows = Object.fromEntries((await table(engine, 'ablations')).map((row) => [row.model, row]))
  expect(begun).toEqual(Object.keys(rows))
  expect(begun).toHaveLength(9)
  expect(rows['no-text'].class_ratio).toBeLessThan(0.6)
  expect(rows['no-fine-tuning'].sentiment_ratio).toBeLessThan(1)
  expect(rows['no-multitask']).toMatchObject({ accuracy: null, cycle_rmse: expect.any(Number) })
})

test('each way of simulating gets a model, and all are tested on the same economies', async () => {
  await engine.query('set', { 'lab.epochs': '0.1' })
  await engine.job('run', ['simulations'])
  const rows = await table(engine, 'simulations')
  expect([rows.length, rows[0].cycle_ratio, rows.at(-1).model]).toEqual([6, 1, 'pooled'])
  expect(new Set(rows.map((row) => row.cycle_rmse)).size).toBe(6)
})

test('the mixed Narrater picks the true article, beats the filter, and reads no month before it is out', async () => {
  await engine.job('run', ['mixed', 'nowcast'])
  const [seen] = await table(engine, 'mixed-validation')
  expect(seen.accuracy).toBeGreaterThan(0.8)
  expect(seen.cycle_rmse).toBeLessThan(seen.filter_rmse)
  const narrated = await table(engine, 'mixed')
  expect(
    correlation(
      narrated.map(({ cycle }) => cycle),
      truth.slice(-narrated.length).map(({ cycle }) => cycle),
    ),
  ).toBeGreaterThan(0.9)

  const before = [narrated, await table(engine, 'nowcasts')]
  const random = randomStream('scramble')
  await importFile(
    engine,
    'series',
    space.file(
      'later.csv',
      asCsv(
        months.map((row) =>
          row.date < '2003-03' ? row : { ...random.pick(months), date: row.date },
        ),
      ),
    ),
  )
  expect((await engine.job('run', ['mixed', 'nowcast'])).map(({ step }) => step)).toEqual([
    'nowcast',
    'mixed',
  ])
  for (const [i, name] of ['mixed', 'nowcasts'].entries()) {
    const after = await table(engine, name)
    const cut = after.findIndex(({ quarter }) => quarter === '2003Q2')
    expect(after.slice(0, cut)).toEqual(before[i].slice(0, cut))
    expect(after[cut]).not.toEqual(before[i][cut])
  }
})
