import { expect, test } from 'vitest'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const undo = (engine, key) => engine.job('undoImport', { key })
const state = async (engine) => [
  await table(engine, 'series'),
  await engine.query('settings'),
  await engine.query('status'),
]

test('a preview changes nothing, and undoing restores series, roles, word lists and features', async () => {
  const engine = await space.project()
  const steps = [
    ['series', 'date,X\n2000Q1,1\n2000Q2,2\n2000Q3,3', { roles: { gdp: 'X' } }],
    ['series', 'date,x,Y\n2000Q2,20,1\n2000Q3,30,2\n2000Q4,40,3', { roles: { gdp: 'Y' } }],
    ['lexicon', 'word,positive,negative\ngood,1,\nbad,,1'],
    ['features', 'date,a\n2000-01,1\n2000-02,1'],
    ['features', 'date,a,b\n2000-01,1,2\n2000-02,1,2'],
  ]
  const states = []
  for (const [kind, content, options] of steps) {
    states.push(await state(engine))
    const paths = [space.file('next.csv', content)]
    const preview = await engine.fileJob('previewImport', { kind, paths, ...options })
    expect(await state(engine)).toEqual(states.at(-1))
    expect(await importFile(engine, kind, paths, options)).toEqual(preview.report)
  }
  expect(
    (await table(engine, 'revisions')).map(({ period, before, after }) => [period, before, after]),
  ).toEqual([
    ['2000Q3', 3, 30],
    ['2000Q2', 2, 20],
    ['2000Q1', 1, null],
  ])
  await expect(undo(engine, 1)).rejects.toThrow('Undo them first')
  while (states.length) {
    await undo(engine)
    expect(await state(engine)).toEqual(states.pop())
  }
})

test('a guessed role can be taken away, and comes back with its default', async () => {
  const engine = await space.project()
  const paths = [space.file('fred.csv', 'date,GDPC1,USREC\n2000-01,1,0\n2000-02,2,1')]
  const roles = { gdp: 'none', market: 'none' }
  await importFile(engine, 'series', paths, { roles })
  const gdp = async () => (await engine.query('settings')).find(({ key }) => key === 'macro.gdp')
  expect(await gdp()).toMatchObject({ value: 'none', isDefault: false })
  const { steps } = await engine.query('status')
  expect(steps.find(({ step }) => step === 'dfm').reason).toContain('macro.gdp')
  await engine.query('set', { 'macro.gdp': '' })
  expect((await gdp()).value).toBe('GDPC1')
})

test('undone articles leave no trace in the search or the story, and need no retraining', async () => {
  const { articles, rows } = smallEconomy()
  const engine = await quickProject(space, {
    articles: articles.filter(({ date }) => date < '2009'),
    rows,
  })
  await engine.job('run', ['policy'])
  const before = [await table(engine, 'narrative'), await table(engine, 'candidates')]
  const late = articles
    .filter(({ date }) => date >= '2009')
    .map((one) => ({ ...one, text: `${one.text} Zeppelin.` }))
  await importFile(engine, 'articles', space.file('late.jsonl', asJsonLines(late)))
  await engine.job('run', ['policy'])

  expect((await undo(engine))[1]).toMatch('must run again: narrate, policy')
  expect((await engine.job('run', ['policy'])).map(({ step }) => step)).toEqual([
    'narrate',
    'policy',
  ])
  expect([await table(engine, 'narrative'), await table(engine, 'candidates')]).toEqual(before)
  // The next article takes the first one's place in the index.
  await importFile(engine, 'articles', space.file('one.csv', 'date,text\n2009-01-01,Other'))
  expect(space.cli(['search', engine.path, 'zeppelin']).stdout).toBe('')

  await engine.job('run', ['label'])
  await undo(engine)
  await engine.query('drawAudit', { name: 'first', size: 6 })
  await expect(undo(engine, 1)).rejects.toThrow('people have audited or pinned')
  expect(await table(engine, 'imports')).toHaveLength(2)
})

test('dropped files are told apart by what they hold', async () => {
  const files = {
    'a.csv': 'Dato;Tittel\n2000-01-01;Nytt',
    'b.csv': 'date,X\n2000-01,1',
    'c.csv': 'word,positive,negative\ngood,1,',
    'negative.txt': 'bad',
    '2000-01-01.txt': 'News',
  }
  const paths = Object.entries(files).map(([name, content]) => space.file(name, content))
  expect(await (await space.project()).fileJob('guessKinds', paths)).toEqual([
    'articles',
    'series',
    'lexicon',
    'lexicon',
    'articles',
  ])
})

test('undoing an import that no step has read leaves every quarter’s record', async () => {
  const engine = await quickProject(space)
  await engine.job('run', ['narrate'])
  const strength = await engine.query('strength', 'greedy')
  await importFile(
    engine,
    'articles',
    space.file('wrong.csv', 'date,text\n2002-01-15,A stray article'),
  )
  await engine.job('undoImport', {})
  expect(await engine.job('run', ['narrate'])).toEqual([])
  expect(await engine.query('strength', 'greedy')).toEqual(strength)
})
