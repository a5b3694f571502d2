import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { createDuplicateFinder } from '../../src-main/text/duplicates'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const REPORT =
  'Steel mills along the river said that orders for plate and wire were steady through the winter months'
const ARTICLES = [
  [
    'oil',
    '2001-03-31',
    'Wire',
    'Oil prices <b>rise</b>',
    'Crude oil prices rose, and inflation followed.',
  ],
  ['gas', '2001-04-01', 'Wire', 'Gas', 'Prices of gas and oil fell. Unemployment fell too.'],
  ['sport', '2003-06-01', 'Daily', 'Sport', 'The team’s inflated hopes fell.'],
  ['first', '2003-07-01', 'Daily', 'Steel', REPORT],
  ['copy', '2003-07-02', 'Wire', 'Mills', `${REPORT}, they said`],
  ['late', '2005-07-02', 'Wire', 'Mills', REPORT],
].map(([id, date, source, title, text]) => ({ id, date, source, title, text }))

let engine
beforeAll(async () => {
  engine = await space.project()
  await importFile(engine, 'articles', space.file('few.jsonl', asJsonLines(ARTICLES)))
})

async function search(query, filters = {}, on = engine) {
  const { keys } = await on.query('search', { query, order: 'oldest', limit: 9999, ...filters })
  return on.query('articleList', { keys: [...keys], query })
}

test.each([
  ['oil prices', {}, 'oil gas'],
  ['"oil prices"', {}, 'oil'],
  ['“OIL prices', {}, 'oil'],
  ['infla*', {}, 'oil sport'],
  ['crude OR team', {}, 'oil sport'],
  ['fell -sport', {}, 'gas'],
  ['NOT steel NOT oil', {}, 'sport'],
  ['team’s', {}, 'sport'],
  ['title:oil', {}, ''],
  ['%', {}, ''],
  ['', { from: '2001-04', to: '2003-06' }, 'gas sport'],
  ['', { to: '2001', order: 'newest' }, 'gas oil'],
  ['fell', { source: 'Daily' }, 'sport'],
])('%j with %j finds %j', async (query, filters, ids) => {
  expect((await search(query, filters)).map(({ id }) => id).join(' ')).toBe(ids)
})

test('nothing typed in the search box is an error', async () => {
  const pieces = fc.constantFrom(
    ...`" ' * ( ) - + ^ : { } , . ; \\ \0 OR AND NOT NEAR oil é \u0301 \ud83d`.split(' '),
    ' ',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(pieces), async (typed) => {
      expect((await search(typed.join(''))).length).toBeLessThanOrEqual(ARTICLES.length)
    }),
    { seed: 1, numRuns: 400 },
  )
})

test('a match comes with its context, and the reader marks concepts and tone', async () => {
  expect((await search('"oil prices"'))[0]).toMatchObject({
    title: 'Oil prices <b>rise</b>',
    before: 'Crude ',
    hit: 'oil prices',
    after: ' rose, and inflation followed.',
  })
  await engine.query('set', { 'premium.concepts': 'of_gas, unemployment' })
  const { text, marks } = await engine.query('article', { id: 'gas', tone: 'sentiment' })
  expect(marks.text.map(({ start, end, kind }) => `${text.slice(start, end)} ${kind}`)).toEqual([
    'of gas concept',
    'fell positive',
    'Unemployment concept',
    'Unemployment negative',
    'fell positive',
  ])
  expect((await engine.query('similar', { id: 'oil', limit: 1 }))[0].id).toBe('gas')
})

test('class and sentiment filters agree with the labels table', async () => {
  const labelled = await quickProject(space)
  await labelled.job('run', ['label'])
  const expected = (await table(labelled, 'labels')).filter(
    (one) => one.class === 'supply' && one.sentiment <= -0.2,
  )
  const found = await search('', { class: 'supply', sentiment: [-1, -0.2] }, labelled)
  expect(expected.length).toBeGreaterThan(20)
  expect(found.map(({ id }) => id).sort()).toEqual(expected.map(({ id }) => id).sort())

  await labelled.query('exclude', { ids: [expected[0].id], excluded: true })
  expect((await labelled.query('status')).steps[0].state).toBe('out of date')
  await labelled.job('run', ['label'])
  expect((await table(labelled, 'labels')).map(({ id }) => id)).not.toContain(expected[0].id)
})

test('sources are summarised over all of the corpus’s years', async () => {
  // Wire has 2, 0, 1, 0 and 1 articles in 2001 to 2005.
  const [wire] = await table(engine, 'sources')
  expect(wire).toMatchObject({
    source: 'Wire',
    articles: 4,
    annual_mean: 0.8,
    annual_min: 0,
    annual_max: 2,
  })
  expect(wire.annual_sd).toBeCloseTo(Math.sqrt(0.7))
})

test('copies and sources are excluded from the analyses, and nothing is deleted', async () => {
  const run = (...args) => space.cli([args[0], engine.path, ...args.slice(1)])
  run('run', 'duplicates')
  // Eighteen of the copy's twenty word pairs are the original's. The last copy is over a year late.
  expect(await table(engine, 'duplicates')).toMatchObject([
    { id: 'copy', original_id: 'first', similarity: 0.9 },
  ])
  expect(run('exclude', '--source', 'Dialy').stderr).toContain('No article is from Dialy')
  run('exclude', '--copies', '--source', 'Daily')
  await engine.query('set', { 'premium.concepts': 'prices', 'premium.lexicon': '' })
  await importFile(
    engine,
    'articles',
    space.file(
      'more.csv',
      'id,date,source,text\nnew,2005-07-03,Daily,Good prices\nkept,2005-07-03,Wire,Good prices',
    ),
  )
  await engine.job('run', ['concepts'])
  expect(
    (await table(engine, 'concepts')).reduce((total, month) => total + month.article_count, 0),
  ).toBe(4)
  expect(run('search', '--only-excluded').stdout.match(/^\w+/gm)).toEqual([
    'id',
    'new',
    'copy',
    'first',
    'sport',
  ])
  run('include', 'copy', '--source', 'Daily')
  expect((await table(engine, 'articles')).map(({ excluded }) => excluded)).toEqual(
    range(8).map(() => false),
  )
})

test('the duplicates found are those of a comparison of all pairs', () => {
  const random = randomStream('reprints')
  const texts = range(150).map(() =>
    range(10 + random.below(60)).map(() => `w${random.below(300)}`),
  )
  for (const original of texts.slice(0))
    texts.push(original.map((word) => (random.uniform() < 0.05 ? 'edit' : word)))
  const pairs = texts.map((words) => new Set(words.map((word, i) => `${words[i - 1]} ${word}`)))
  const finder = createDuplicateFinder(0.8)
  const found = texts.map((words, i) => finder.add(i, words.join(' '))?.original)
  const expected = pairs.map((own, i) =>
    range(Math.min(i, 150)).find((j) => {
      const shared = [...own].filter((pair) => pairs[j].has(pair)).length
      return shared / (own.size + pairs[j].size - shared) >= 0.8
    }),
  )
  expect(expected.filter(Boolean).length).toBeGreaterThan(50)
  expect(found).toEqual(expected)
})
