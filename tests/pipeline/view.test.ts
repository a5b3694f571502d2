import { sum } from 'd3-array'
import { expect, test } from 'vitest'
import { simulateEconomy } from '../../src-main/demo/economy'
import { writeNews } from '../../src-main/demo/news'
import { correlation } from '../../src-main/stats/moments'
import { hasRealData, importFile, realData, table, workspace } from '../support/desk'
import { smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

// The user's own shocks, topics and language.

const space = workspace()
const THREE = 'demand: gdp+ prices+; supply: gdp+ prices- SIM_OIL+; Oil: gdp- prices+ SIM_OIL+'

test('three shocks label, train, narrate and are audited under their own names', async () => {
  const engine = await quickProject(space, undefined, {
    'macro.others': 'SIM_INVESTMENT:growth8, SIM_OIL:growth4, SIM_UNEMPLOYMENT:change4',
    'macro.shocks': THREE,
    'labels.oilKeywords': 'energy price*',
    'labels.supplyKeywords': 'supplier*, shortage*, technolog*',
  })
  await engine.job('run', ['nowcast'])
  const narrative = await table(engine, 'narrative')
  expect(Object.keys(narrative[0]).slice(2, 7)).toEqual([
    'cycle',
    'demand',
    'supply',
    'oil',
    'noise',
  ])
  for (const row of narrative) expect(row.demand + row.supply + row.oil).toBeCloseTo(row.cycle, 9)
  const impact = (await table(engine, 'responses')).filter(
    (row) => row.shock === 'oil' && row.quarters_after === 0,
  )
  expect([impact[0].high < 0, impact[1].low > 0, impact[3].low > 0]).toEqual([true, true, true])
  for (const name of ['validation', 'strength', 'comparisons', 'candidates', 'decomposition'])
    expect(Object.keys((await table(engine, name))[0]).join(), name).toContain('oil')

  await engine.query('drawAudit', { name: 'Four', size: 8 })
  const [{ id }] = (await engine.query('workbench', 'Four')).items
  await engine.query('answer', { id, answer: { class: 'oil', tone: null, note: '' } })
  expect(
    (await engine.query('auditResults', 'Four')).labellers[0].sampled.confusion.map((row) =>
      sum(row),
    ),
  ).toEqual([0, 0, 1, 0])

  await engine.query('set', {
    'macro.shocks': 'activity: gdp+',
    'labels.activityKeywords': 'demand, supplier*',
  })
  await engine.job('run', ['nowcast'])
  const [single] = await table(engine, 'narrative')
  expect(single.activity).toBe(single.cycle)
  expect(await table(engine, 'answers')).toMatchObject([{ id, class: 'oil' }])
})

test.each([
  ['demand: gdp+ prices+; supply: gdp+', /cannot tell demand from supply/],
  ['demand; supply', /identify nothing/],
  ['noise: gdp+', /cannot be named noise/],
  ['demand: gdp up', /It takes one to four shocks/],
  ['aa: gdp+; bb: gdp+; cc: gdp+; dd: gdp+; ee: gdp+', /It takes one to four shocks/],
])('the shocks "%s" are refused with the reason', async (shocks, message) => {
  await expect((await space.project()).query('set', { 'macro.shocks': shocks })).rejects.toThrow(
    message,
  )
})

test.each([
  [THREE, /SIM_OIL, which is not in the panel/],
  [
    'boom: gdp+ SIM_INVESTMENT- prices+; bust: gdp+ SIM_INVESTMENT- prices-',
    /None of 200000 rotations/,
  ],
])('the shocks "%s" stop the factor model with the reason', async (shocks, message) => {
  const engine = await quickProject(space, undefined, { 'macro.shocks': shocks })
  await expect(engine.job('run', ['dfm'])).rejects.toThrow(message)
})

test('the topic Narrater has a class for each shock and topic, and its topics’ shares add up', async () => {
  const engine = await quickProject(space, undefined, {
    'narrater.topics': 'yes',
    'labels.topics':
      'inland: north, highlands, capital, eastern; shore: coast, islands, river, south',
  })
  await engine.job('run', ['narrate'])
  expect(
    Object.keys((await table(engine, 'validation'))[0]).filter((name) => name.startsWith('f1')),
  ).toEqual(
    ['demand_inland', 'demand_shore', 'supply_inland', 'supply_shore', 'noise'].map(
      (name) => `f1_${name}`,
    ),
  )
  for (const row of await table(engine, 'strength'))
    expect(row.topic_inland + row.topic_shore + row.share_noise).toBeCloseTo(1, 9)
})

test('Norwegian news is labelled, learned and narrated with its own anchors and stop words', async () => {
  const economy = simulateEconomy(2).slice(0, 140)
  const articles = writeNews(economy, 2, 'norwegian').filter((_, i) => i % 3 === 0)
  const engine = await quickProject(
    space,
    { articles, rows: smallEconomy().rows },
    { language: 'norwegian', 'narrater.encoderEpochs': '4', 'narrater.encoderRate': '0.003' },
  )
  await engine.job('run', ['policy'])
  const texts = new Map(articles.map(({ id, text }) => [id, text]))
  for (const label of await table(engine, 'labels'))
    expect(label.class === 'demand').toBe(/Etterspørselen|forbruket/.test(texts.get(label.id)))
  const narrative = await table(engine, 'narrative')
  const cycle = economy.slice(-narrative.length).map((quarter) => quarter.cycle)
  expect(
    correlation(
      narrative.map((row) => row.quarter_sentiment),
      cycle,
    ),
  ).toBeGreaterThan(0.6)
  const words = (await table(engine, 'words')).map(({ word }) => word)
  expect([
    words.some((word) => /[æøå]/.test(word)),
    words.some((word) => ['til', 'for', 'en'].includes(word)),
  ]).toEqual([true, false])
})

test.skipIf(!hasRealData)('the Norwegian panel, in logs, is estimated and simulated', async () => {
  const engine = await space.project()
  await importFile(engine, 'series', realData('statistics-offices/norway-panel.csv'))
  await engine.query('set', {
    'macro.gdp': 'dy_obs_level',
    'macro.prices': 'pi_obs_level',
    'macro.others':
      'dc_obs_level:growth8, dinv_obs_level:growth8, dh_obs_level:growth4, dpO_obs_level:growth4',
    'macro.logs':
      'dy_obs_level, pi_obs_level, dc_obs_level, dinv_obs_level, dh_obs_level, dpO_obs_level',
    'macro.lags': '2',
    'narrater.trainEnd': '2019Q4',
  })
  await engine.job('run', ['dfm'])
  const { series, largestRoot } = await engine.query('factorModel')
  const logs = (await table(engine, 'series')).filter((row) => row.series === 'dy_obs_level')
  expect(series[0].mean + series[0].sd * series[0].real[0]).toBeCloseTo(
    100 * (logs[8].value - logs[0].value),
    8,
  )
  expect(largestRoot).toBeLessThan(1)
  expect([series[0].likeness.sd.low < 1, series[0].likeness.sd.high > 1]).toEqual([true, true])
})
