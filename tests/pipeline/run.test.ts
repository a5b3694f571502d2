import { mean, sampleCorrelation } from 'simple-statistics'
import { quarterName, quarterOf } from '../../src-main/stats/periods'
import { beforeAll, describe, expect, test } from 'vitest'
import { randomStream } from '../../src-main/stats/random'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const states = async (engine) =>
  (await engine.query('status')).steps
    .filter(({ step }) => ['label', 'dfm', 'train', 'narrate'].includes(step))
    .map(({ state }) => state)
const run = async (engine) => (await engine.job('run', ['narrate'])).map(({ step }) => step)

async function narrated(data, settings) {
  const engine = await quickProject(space, data, settings)
  await run(engine)
  return table(engine, 'narrative')
}

let baseline
beforeAll(async () => void (baseline = await narrated()))

test('the parts add up: to the cycle in real time, and to GDP with hindsight', () => {
  const training = baseline.filter((row) => row.in_sample)
  expect(training.at(-1).quarter).toBe('1999Q4')
  const gaps = baseline
    .filter(({ gdp }) => gdp !== null)
    .map((row) => row.gdp - row.smoothed_demand - row.smoothed_supply - row.smoothed_noise)
  for (const gap of gaps) expect(gap).toBeCloseTo(gaps[0], 5)
  for (const row of baseline) expect(row.demand + row.supply).toBeCloseTo(row.cycle, 10)
})

test.each(['standard', 'paper'])(
  'scrambling later data changes no earlier real-time value (%s)',
  async (protocol) => {
    const settings = { protocol }
    const { articles, rows } = smallEconomy()
    const random = randomStream('scramble')
    // The news of 2003Q1 is kept and its GDP is not: a quarter is narrated before its statistics.
    const scrambled = {
      articles: articles.map((one) =>
        one.date < '2003-04' ? one : { ...random.pick(articles), id: one.id, date: one.date },
      ),
      rows: rows.map((row) =>
        row.date < '2003Q1' ? row : { ...random.pick(rows), date: row.date },
      ),
    }
    const before = protocol === 'standard' ? baseline : await narrated(undefined, settings)
    const after = await narrated(scrambled, settings)

    const realTime = (row) =>
      Object.entries(row).filter(([column]) => !/^smoothed|^gdp$/.test(column))
    const cut = before.findIndex(({ quarter }) => quarter === '2003Q2')
    expect(after.slice(0, cut).map(realTime)).toEqual(before.slice(0, cut).map(realTime))
    expect(after[cut].cycle).not.toBe(before[cut].cycle)
  },
)

test('a small network’s result depends neither on the threads nor on the order of importing', async () => {
  const { articles, rows } = smallEconomy()
  expect(
    await narrated({ articles: articles.toReversed(), rows: rows.toReversed() }, { threads: '2' }),
  ).toEqual(baseline)
})

test('training that is cancelled in any stage resumes, and ends where it would have', async () => {
  const stops = ['Fine-tuning the encoder', 'Training on simulated economies', 'Finishing jointly']
  const seen = []
  const emit = ({ activity, done }) => {
    seen.push({ activity, done })
    if (activity === stops[0] && stops.shift()) engine.cancel()
  }
  const engine = await quickProject(space, undefined, {}, { emit })
  while (stops.length) {
    const activity = stops[0]
    await expect(run(engine)).rejects.toThrow('Cancelled.')
    expect(await states(engine)).toEqual(['current', 'current', 'not run', 'not run'])
    expect(seen.filter((event) => event.activity === activity && event.done === 1)).toHaveLength(1)
  }
  expect(await run(engine)).toEqual(['train', 'narrate'])
  expect(
    seen.filter(({ activity, done }) => activity === 'Fine-tuning the encoder' && done === 1),
  ).toHaveLength(1)
  expect(await table(engine, 'narrative')).toEqual(baseline)
})

test('only what is stale runs again, and the status says why', async () => {
  const { articles, rows } = smallEconomy()
  const early = articles.filter(({ date }) => date < '2008')
  const engine = await quickProject(space, { articles: early, rows }, { 'narrater.trainEnd': '' })
  expect(await run(engine)).toEqual(['label', 'dfm', 'train', 'narrate'])
  expect(await run(engine)).toEqual([])

  await importFile(engine, 'articles', space.file('new.jsonl', asJsonLines(articles)))
  expect((await engine.query('status')).steps.find(({ step }) => step === 'narrate')).toMatchObject(
    {
      state: 'out of date',
      reason: 'the articles changed.',
    },
  )
  expect((await engine.fileJob('exportTable', { table: 'narrative' })).notes[0]).toMatch(
    /out of date/,
  )
  expect(await run(engine)).toEqual(['narrate'])

  await engine.query('set', { 'macro.lags': '3' })
  expect(await states(engine)).toEqual(['current', 'out of date', 'out of date', 'out of date'])
  await engine.query('set', { 'macro.lags': '2' })
  expect(await run(engine)).toEqual([])
})

test('a short corpus with gaps, and news past two ragged series, is narrated throughout', async () => {
  const { articles, rows } = smallEconomy()
  const kept = articles.filter(
    ({ date }) => date >= '1997' && date < '2004' && !date.startsWith('2001'),
  )
  const ragged = rows
    .filter(({ date }) => date < '2003')
    .map((row) => (row.date === '1990Q2' ? { ...row, SIM_PRICES: '' } : row))
  const narrative = await narrated({ articles: kept, rows: ragged }, { 'macro.others': 'none' })

  expect([narrative[0].quarter, narrative.at(-1).quarter, narrative.length]).toEqual([
    '1997Q1',
    '2003Q4',
    28,
  ])
  expect(narrative.every(({ cycle }) => Number.isFinite(cycle))).toBe(true)
  expect(narrative.filter((row) => row.article_id === null).map(({ quarter }) => quarter)).toEqual([
    '2001Q1',
    '2001Q2',
    '2001Q3',
    '2001Q4',
  ])
  expect(narrative.filter(({ projected }) => projected).map(({ quarter }) => quarter)).toEqual([
    '2003Q2',
    '2003Q3',
    '2003Q4',
  ])
  const widths = narrative.slice(-4).map((row) => row.cycle_high - row.cycle_low)
  expect(widths.slice(1).every((width, i) => width > widths[i] + 0.01)).toBe(true)
})

describe('a run that cannot succeed says why, and leaves the project as it was', () => {
  test.each([
    [{ 'narrater.trainEnd': '1980Q4' }, /too short: it has 16 quarters/],
    [
      { 'narrater.trainEnd': '1960Q4' },
      /No article is in the training period, which ends in 1960Q4/,
    ],
    [
      { 'labels.supplyKeywords': 'xylophone' },
      /None of the 600 .* came out as supply.*change the keywords/,
    ],
    [{ 'macro.gdp': 'NOPE' }, /no quarterly values of NOPE/],
    [{ 'narrater.encoder': '/no/such/folder' }, /neither a folder nor a Hugging Face name/],
    [{ 'narrater.encoder': import.meta.dirname }, /does not hold a BERT model/],
  ])('%o', async (settings, message) => {
    const engine = await quickProject(space, undefined, settings)
    const before = await engine.query('status')
    await expect(run(engine)).rejects.toThrow(message)
    expect(await engine.query('status')).toEqual(before)
  })
})

test('the joint recipe trains the encoder with the rest, and reads sentiment afterwards', async () => {
  const engine = await quickProject(space, undefined, {
    ...{
      'narrater.recipe': 'joint',
      'narrater.mood': 'no',
      'narrater.batch': '8',
      'narrater.tokens': '32',
    },
    ...{ 'narrater.epochs': '3', 'narrater.learningRate': '0.003' },
  })
  await engine.job('run', ['narrate'])
  const { curve } = await engine.query('training')
  // Three passes over 360 segments, eight at a time, and no other stage.
  expect([new Set(curve.map(({ stage }) => stage)), curve.at(-1).step]).toEqual([
    new Set(['layers']),
    135,
  ])
  expect(curve.at(-1).validation).toBeLessThan(curve[0].validation)
  const narrative = await table(engine, 'narrative')
  const labels = await table(engine, 'labels')
  const dates = new Map(
    (await table(engine, 'articles')).map(({ id, date }) => [id, quarterName(quarterOf(date))]),
  )
  const told = narrative.filter((row) => row.in_sample)
  const labelled = told.map(({ quarter }) =>
    mean(labels.filter(({ id }) => dates.get(id) === quarter).map(({ sentiment }) => sentiment)),
  )
  expect(
    sampleCorrelation(
      labelled,
      told.map((row) => row.quarter_sentiment),
    ),
  ).toBeGreaterThan(0.5)
})
