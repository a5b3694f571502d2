import { beforeAll, describe, expect, test } from 'vitest'
import { openProject } from '../../src-main/project/project'
import { hasRealData, importFile, realData, table, workspace } from '../support/desk'
import { asCsv, asJsonLines, CONCEPTS, smallMarket } from '../support/economy-files'
import { expectClose } from '../support/numbers'

const space = workspace()

async function load(engine, { articles, rows }) {
  await importFile(engine, 'articles', space.file('news.jsonl', asJsonLines(articles)))
  await importFile(engine, 'series', space.file('returns.csv', asCsv(rows)))
}

async function projectOf(data, settings = {}, options) {
  const engine = await space.project(options)
  await load(engine, data)
  await engine.query('set', {
    'premium.market': 'M',
    'premium.riskFree': 'B',
    'premium.concepts': CONCEPTS.join(),
    'premium.firstForecast': '2000-01',
    'placebo.shuffles': '19',
    ...settings,
  })
  return engine
}

async function raced(data, settings, steps = ['portfolio']) {
  const engine = await projectOf(data, settings)
  await engine.job('run', steps)
  return engine
}

const nasScore = async (engine) =>
  (await table(engine, 'forecast-scores')).find(
    (row) => row.model === 'nas' && row.benchmark === 'ha',
  )

let planted
beforeAll(
  async () => void (planted = await raced(smallMarket(0.012), {}, ['portfolio', 'placebo'])),
)

test('a planted signal is found, named, and beats every shuffle', async () => {
  // The signal is 0.024² / (0.024² + 0.04²) = 26% of the variance.
  expect((await nasScore(planted)).r2_pct).toBeGreaterThan(15)
  expect((await nasScore(planted)).cw_p).toBeLessThan(0.001)
  const [credit, ...others] = await table(planted, 'predictors')
  expect(credit.lasso_pct).toBe(100)
  expect(credit.importance).toBeGreaterThan(Math.max(...others.map(({ importance }) => importance)))
  expect((await table(planted, 'placebo'))[0]).toMatchObject({
    model: 'lasso',
    shuffle: 'real',
    p: 1 / 20,
  })
})

test('pure noise is not', async () => {
  const engine = await raced(smallMarket(0), {}, ['placebo'])
  expect((await nasScore(engine)).r2_pct).toBeLessThan(1)
  expect((await nasScore(engine)).cw_p).toBeGreaterThan(0.05)
  expect((await table(engine, 'placebo'))[0].p).toBeGreaterThan(0.05)
})

test('the historical average is the mean of the targets, and the live month has no actual', async () => {
  const forecasts = await table(planted, 'forecasts')
  const targets = smallMarket(0.012)
    .rows.slice(1, 120)
    .map(({ M, B }) => M - B)
  expectClose(forecasts[0].ha, targets.reduce((a, b) => a + b) / 119, 1e-12)
  expect([forecasts[0].month, forecasts.at(-1).month, forecasts.at(-1).actual]).toEqual([
    '2000-01',
    '2010-01',
    null,
  ])
})

test('a month’s allocation adds up, and its passages are the ones that were scored', async () => {
  const { weight, forecast, base, parts } = await planted.query('allocation', {
    month: '2005-06',
    terms: {},
  })
  const [before, now] = (await table(planted, 'allocations')).filter(
    ({ model, month }) => model === 'nas' && /2005-0[56]/.test(month),
  )
  expectClose(
    [weight.value, weight.byForecast + weight.byVariance],
    [now.equity_weight, now.equity_weight - before.equity_weight],
    1e-12,
  )
  const { ha } = (await table(planted, 'forecasts')).find(({ month }) => month === '2005-06')
  expectClose(base.value, ha, 0.001)
  expectClose(
    parts.reduce((total, { change }) => total + change, base.change),
    forecast.change,
    1e-12,
  )

  const { passages } = await planted.query('passages', { month: '2005-05', concept: 'credit' })
  expect(passages.map(({ score }) => score)).toEqual([
    (await table(planted, 'concepts')).find(({ month }) => month === '2005-05').credit,
  ])
})

test('scrambling later data changes no earlier forecast or weight, on any number of threads', async () => {
  const [real, other] = [smallMarket(0.012), smallMarket(0.012, 2)]
  const engine = await raced(
    {
      articles: real.articles.map((one, i) => (one.date < '2006-03' ? one : other.articles[i])),
      rows: real.rows.map((row, t) => (row.date < '2006-03' ? row : other.rows[t])),
    },
    { threads: '1' },
  )
  const known = async (project) => [
    (await table(project, 'forecasts'))
      .filter(({ month }) => month <= '2006-03')
      .map((row) => ({ ...row, actual: null })),
    (await table(project, 'allocations'))
      .filter(({ month }) => month <= '2006-03')
      .map((row) => row.equity_weight),
  ]
  expect(await known(engine)).toEqual(await known(planted))
  expect(await table(engine, 'forecasts')).not.toEqual(await table(planted, 'forecasts'))
})

test('a new month costs one origin and gives what a full run does; the log keeps what was issued', async () => {
  const events = []
  const full = smallMarket(0.012)
  const engine = await projectOf(
    smallMarket(0.012, 1, 239),
    {},
    { emit: (event) => events.push(event) },
  )
  await engine.job('run', ['portfolio'])
  const [first] = await table(engine, 'issued')

  events.length = 0
  await load(engine, full)
  await engine.job('run', ['portfolio'])
  expect(events.filter(({ step }) => step === 'forecast').map(({ done }) => done)).toEqual([121])
  expect(await table(engine, 'forecasts')).toEqual(await table(planted, 'forecasts'))

  await load(engine, {
    ...full,
    rows: full.rows.map((row, t) => (t === 230 ? { ...row, M: 0.2 } : row)),
  })
  await engine.job('run', ['portfolio'])
  await engine.query('set', { 'portfolio.costBps': '10' })
  await engine.job('run', ['portfolio'])
  const log = await table(engine, 'issued')
  expect(log.map(({ month }) => month)).toEqual(['2009-12', '2010-01', '2010-01'])
  expect(log[0]).toEqual(first)

  const file = await openProject(engine.path)
  await expect(file.run('UPDATE issued_forecasts SET forecast = 0')).rejects.toThrow(
    /cannot be changed/,
  )
  await file.close()
})

test('a month without text carries the last news, and an unfinished one is not used', async () => {
  const { articles, rows } = smallMarket(0.012)
  const thinned = articles
    .filter(({ date }) => !date.startsWith('2008-04'))
    .map((one) => ({ ...one, date: one.date.replace('2009-12-28', '2009-12-10') }))
  const textMonths = async (protocol) => {
    const forecasts = await table(
      await raced({ articles: thinned, rows }, { protocol, 'premium.firstForecast': '2008-01' }),
      'forecasts',
    )
    return [forecasts.find(({ month }) => month === '2008-05').text_month, forecasts.at(-1).month]
  }
  expect(await textMonths('standard')).toEqual(['2008-03', '2009-12'])
  expect(await textMonths('paper')).toEqual([null, '2009-12'])
})

describe('bad input is named before any model runs', () => {
  const { articles, rows } = smallMarket(0)
  test.each([
    [
      { articles, rows: rows.with(-1, { ...rows.at(-1), M: 6.28 }) },
      /M reads as a return of 628% in 2009-12/,
    ],
    [
      { articles, rows: rows.map((row) => ({ ...row, M: 100 * row.M })) },
      /M is too large .* premium\.units=percent/,
    ],
    [
      { articles, rows: rows.filter(({ date }) => date !== '1995-07') },
      /M has a gap: there is no value for 1995-07/,
    ],
    [
      { articles: articles.filter(({ date }) => date > '2008'), rows },
      /share 2008-01 to 2009-12, which is too little overlap/,
    ],
    [
      { articles: articles.filter(({ date }) => date < '1991' || date > '2000'), rows },
      /barely overlap: 12 months have articles before/,
    ],
    [
      { articles: articles.map((one) => ({ ...one, text: 'credit og rente' })), rows },
      /AFINN matches no word/,
    ],
  ])('%#', async (data, message) => {
    const engine = await projectOf(data)
    const before = await engine.query('status')
    await expect(engine.job('run', ['portfolio'])).rejects.toThrow(message)
    expect(await engine.query('status')).toEqual(before)
  })
})

test.each([
  [{ 'premium.riskFree': '' }, /Name the bill’s return/],
  [{ 'premium.market': 'nope', 'premium.riskFree': '' }, /no monthly values of nope/],
  [{ 'premium.recession': 'B' }, /B is not 0 or 1/],
  [{ 'premium.sources': 'Post' }, /No article is from Post/],
])('the roles %o are refused', async (settings, message) => {
  const engine = await projectOf(smallMarket(0), settings)
  await expect(engine.job('run', ['forecast'])).rejects.toThrow(message)
})

test.runIf(hasRealData)(
  'the paper’s rows for the historical average and the autoregression',
  async () => {
    const engine = await space.project()
    await importFile(engine, 'series', realData('series/PredictorData2022.xlsx'))
    await engine.query('set', {
      protocol: 'paper',
      'premium.start': '1940-01',
      'premium.end': '2021-12',
    })
    await engine.job('run', [])

    const [full, later] = await table(engine, 'forecast-scores')
    expectClose([full.r2_pct, later.r2_pct, full.cw], [-0.66, -0.22, 0.328], 0.02)
    const scores = await table(engine, 'portfolio-scores')
    const read = (model, gamma, cost, columns) => {
      const row = scores.find(
        (one) => one.model === model && one.risk_aversion === gamma && one.cost_bps === cost,
      )
      return columns.map((column) => row[column])
    }
    const table8 = ['cer_pct', 'mean_pct', 'volatility_pct', 'sharpe', 'mean_weight']
    expectClose(
      read('ha', 3, 0, [...table8, 'turnover', 'mppm_pct']),
      [6.06, 11.71, 19.41, 0.604, 1.35, 0.1, 5.71],
      0.02,
    )
    expectClose(
      read('ar', 3, 0, [...table8, 'turnover']),
      [7.66, 11.86, 16.74, 0.709, 1.21, 3.76],
      0.02,
    )
    expectClose(read('ha', 5, 0, table8), [3.95, 8.59, 13.62, 0.63, 0.93], 0.02)
    expectClose(read('ar', 5, 0, table8), [4.15, 8.81, 13.65, 0.645, 0.93], 0.02)
    expectClose(
      [read('ha', 3, 50, ['cer_pct']), read('ar', 3, 50, ['cer_pct'])],
      [6.01, 5.77],
      0.02,
    )
  },
)
