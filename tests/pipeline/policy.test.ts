import { groups, mean, sum } from 'd3-array'
import { beforeAll, expect, test } from 'vitest'
import { openProject } from '../../src-main/project/project'
import { resultValue } from '../../src-main/project/results'
import { quarterName, quarterOf } from '../../src-main/stats/periods'
import { randomStream } from '../../src-main/stats/random'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { expectClose } from '../support/numbers'
import { quickProject } from '../support/quick-project'

const space = workspace()
const { articles, rows } = smallEconomy()
const quarterIn = ({ date }) => quarterName(quarterOf(date))
const RESULTS = [
  'narrative',
  'policy-narrative',
  'candidates',
  'words',
  'strength',
  'nowcasts',
  'nowcast-days',
]

async function finished(data, settings, options) {
  const engine = await quickProject(space, data, settings, options)
  await engine.job('run', ['nowcast'])
  return engine
}

let engine
beforeAll(async () => void (engine = await finished()), 60_000)

test('the policy beats random choice on the quarters after training', async () => {
  const gains = []
  for (const { quarter } of (await table(engine, 'narrative')).filter((row) => !row.in_sample)) {
    const offered = await engine.query('quarterArticles', {
      quarter,
      rule: 'policy',
      search: '',
      limit: 99,
    })
    expect(sum(offered, (one) => one.probability)).toBeCloseTo(1, 9)
    gains.push(
      sum(offered, (one) => one.probability * one.reward) - mean(offered, (one) => one.reward),
    )
  }
  expect(gains.filter((gain) => gain > 0).length / gains.length).toBeGreaterThan(0.9)
  expect(mean(gains)).toBeGreaterThan(0.5)
})

test('a what-if for the chosen article is the narrative’s own split', async () => {
  const row = (await table(engine, 'narrative')).at(-5)
  const other = articles.find((one) => quarterIn(one) === row.quarter && one.id !== row.article_id)
  const { quarter, chosen, tried } = await engine.query('whatIf', { id: other.id, rule: 'greedy' })
  expect([quarter, chosen.id]).toEqual([row.quarter, row.article_id])
  expectClose([chosen.split.demand, chosen.split.cycle], [row.demand, row.cycle], 1e-5)

  // With the others gone from the quarter, and a network that ignores its mood, it is the only choice.
  const alone = await finished(undefined, { 'narrater.mood': 'no' })
  const expected = (await alone.query('whatIf', { id: other.id, rule: 'greedy' })).tried.split
  const rivals = articles.filter((one) => quarterIn(one) === quarter && one !== other)
  const emptied = articles.filter((one) => quarterIn(one) === '2009Q2')
  await alone.query('exclude', { ids: [...rivals, ...emptied].map(({ id }) => id), excluded: true })
  await alone.job('run', ['nowcast'])
  const after = (await table(alone, 'narrative')).at(-5)
  expectClose([after.demand, after.supply], [expected.demand, expected.supply], 1e-4)
  expect(tried.split.cycle).not.toBe(chosen.split.cycle)

  const strengths = (await table(alone, 'strength')).filter((one) => one.rule === 'policy')
  expect(strengths.find((one) => one.quarter === quarter)).toMatchObject({
    articles: 1,
    decisiveness: null,
  })
  expect(await alone.query('story', { from: '2009Q2', to: '2009Q2' })).toEqual({
    articles: 0,
    words: [],
    sentences: [],
  })
  const empty = (await table(alone, 'nowcasts')).find((one) => one.quarter === '2009Q2')
  expect(empty.headline).toBe(empty.carry_over)
})

test('the carry-over is seven known quarters and mean growth', async () => {
  const logs = rows.map((row) => 100 * Math.log(row.SIM_GDP))
  const t = rows.findIndex(({ date }) => date === '2005Q1')
  const nowcast = (await table(engine, 'nowcasts')).find(({ quarter }) => quarter === '2005Q1')
  expect(nowcast.actual).toBeCloseTo(logs[t] - logs[t - 8], 9)
  expect(nowcast.carry_over).toBeCloseTo(
    logs[t - 1] - logs[t - 8] + (logs[t - 1] - logs[0]) / (t - 1),
    9,
  )
})

test('later data change neither the policy nor any earlier nowcast, word or day', async () => {
  const random = randomStream('scramble')
  // The cut falls within 2000Q1, the first quarter after training.
  const cut = articles
    .filter((one) => quarterIn(one) === '2000Q1')
    .map(({ date }) => date)
    .sort()[3]
  const scrambled = await finished({
    articles: articles.map((one) =>
      one.date < cut ? one : { ...random.pick(articles), id: one.id, date: one.date },
    ),
    rows: rows.map((row) => (row.date < '2000Q1' ? row : { ...random.pick(rows), date: row.date })),
  })
  expect((await scrambled.query('learning')).policy).toEqual(
    (await engine.query('learning')).policy,
  )
  for (const name of ['nowcasts', 'words']) {
    const [before, after] = await Promise.all(
      [engine, scrambled].map(async (one) =>
        (await table(one, name)).filter(({ quarter }) => quarter < '2000'),
      ),
    )
    expect(after).toEqual(before)
  }
  const firstDays = async (one) => {
    const project = await openProject(one.path)
    const { nowcasts } = await resultValue(project, 'nowcast').finally(project.close)
    const { days, values, margin } = nowcasts.find(({ quarter }) => quarter === '2000Q1')
    return [
      days.slice(0, 2).map(Object.values),
      values.dfm,
      values.carryOver,
      values.placebo,
      margin,
    ]
  }
  expectClose(await firstDays(scrambled), await firstDays(engine), 1e-5)
})

test('an update learns nothing anew, gives what a full run gives, and says what it changed', async () => {
  const activities = new Map()
  const emit = ({ activity, total }) => activities.set(activity, total)
  const updated = await finished(
    { articles: articles.filter(({ date }) => date < '2009-08-15'), rows },
    {},
    { emit },
  )
  activities.clear()
  await importFile(updated, 'articles', space.file('new.jsonl', asJsonLines(articles)))
  await updated.job('run', ['nowcast'])
  expect([
    activities.has('Learning the policy'),
    activities.get('Narrating by the policy'),
  ]).toEqual([false, 2])
  // An article's vector depends, in its last bit, on the others in its batch.
  const nearly = (row) =>
    Object.values(row).map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 4) : cell))
  for (const name of RESULTS)
    expect((await table(updated, name)).map(Object.values), name).toEqual(
      (await table(engine, name)).map(nearly),
    )
  const { lines } = (await updated.query('overview')).changes
  expect(lines[0]).toMatch(
    `${articles.filter(({ date }) => date >= '2009-08-15').length} new articles`,
  )
  expect(lines).toContain('2009Q4 is narrated for the first time.')
})

test('priors pull probability toward related articles, and one after training is explained', async () => {
  const guided = await finished()
  const isRelated = ({ text }) => /steel mills|shipyards|refineries/.test(text)
  const related = new Set(articles.filter(isRelated).map(({ id }) => id))
  const quarters = groups(articles.filter(isRelated), quarterIn)
    .map(([quarter]) => quarter)
    .filter((one) => one > '1980' && one < '2000')
  const mass = async (from, to) =>
    sum(
      (await table(guided, 'candidates')).filter(
        (one) => related.has(one.id) && one.date > from && one.date < to,
      ),
      (one) => one.probability,
    )
  const before = await mass('1980', '2000')
  for (const quarter of quarters)
    await guided.query('setPrior', { quarter, text: 'Steel mills, shipyards and refineries' })
  await guided.job('run', ['policy'])
  expect(await mass('1980', '2000')).toBeGreaterThan(1.5 * before)

  const [unlikely] = (
    await guided.query('quarterArticles', {
      quarter: '1978Q1',
      rule: 'policy',
      search: '',
      limit: 9,
    })
  ).slice(3)
  await guided.query('setPrior', { quarter: '1978Q1', id: unlikely.id })
  await guided.job('run', ['policy'])
  expect(
    (await guided.query('whatIf', { id: unlikely.id, rule: 'policy' })).tried.probability,
  ).toBeGreaterThan(3 * unlikely.probability)

  expect(await guided.query('setPrior', { quarter: '2005q1', text: 'Ports' })).toMatch(
    'after the end of training',
  )
  expect(await guided.query('setPrior', { quarter: '1960Q1', text: 'Ports' })).toMatch(
    'no articles',
  )
  expect(await guided.job('run', ['policy'])).toEqual([])
})

test('the command line tells a story, and compares the reward’s versions', async () => {
  const run = (command, ...args) => space.cli([command, engine.path, ...args])
  const [top] = (await table(engine, 'words')).filter(({ quarter }) => quarter === '2005Q1')
  expect(run('story', '2005Q1').stdout).toMatch(new RegExp(`^${top.word},[^]*\\[2005-0`))
  expect(run('story', '2005Q2', '2005Q1').stderr).toContain('ends before it starts')
  expect(run('overview').stdout).toMatch(/2009Q4[^]*nowcast .*carry-over/)

  await engine.job('run', ['reward-versions'])
  const [full, fitAlone, withPriors] = await table(engine, 'reward-versions')
  expect(full.same_article).toBeGreaterThan(fitAlone.same_article)
  expect({ ...withPriors, version: 'rmse' }).toEqual(fitAlone)
})
