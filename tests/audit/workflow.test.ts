import readExcelFile from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { splitTexts } from '../../src-main/narrater/texts'
import { range } from '../../src-main/stats/arrays'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const OTHER = { demand: 'supply', supply: 'noise', noise: 'demand' }

/** A labelled project with an audit of thirty, and each article's automatic class. */
async function audited(plan = {}) {
  const engine = await quickProject(space, undefined, { 'audit.auditor': 'First' })
  await engine.job('run', ['label'])
  await engine.query('drawAudit', { name: 'Spring', size: 30, ...plan })
  const automatic = new Map((await table(engine, 'labels')).map((label) => [label.id, label.class]))
  const ids = (await engine.query('workbench', 'spring')).items.map(({ id }) => id)
  const give = (id, name, tone = null) =>
    engine.query('answer', { id, answer: { class: name, tone, note: '' } })
  return { engine, automatic, ids, give }
}

test('a blind audit has ten of each class, and sends no label for an article that is yet to be answered', async () => {
  const { engine, automatic, ids, give } = await audited()
  expect(
    ids
      .map((id) => automatic.get(id))
      .sort()
      .join(),
  ).toMatch(/^(demand,){10}(noise,){10}(supply,?){10}$/)
  expect(JSON.stringify(await engine.query('workbench', 'Spring'))).not.toMatch(
    /"(class|sentiment|stratum)"/,
  )

  const labelledIds = async (filters) => {
    const { keys } = await engine.query('search', {
      query: '',
      to: '1999',
      limit: 9999,
      ...filters,
    })
    return (await engine.query('articleList', { keys: [...keys] }))
      .filter((one) => filters || one.label)
      .map(({ id }) => id)
  }
  await give(ids[0], 'noise')
  expect((await labelledIds()).filter((id) => ids.includes(id))).toEqual([ids[0]])
  expect((await labelledIds({ sentiment: [-1, 1] })).filter((id) => ids.includes(id))).toEqual([
    ids[0],
  ])

  await engine.query('drawAudit', { name: 'Open', size: 3, blind: false, seed: 99 })
  const open = (await engine.query('workbench', 'Open')).items.filter(({ id }) => !ids.includes(id))
  expect(open.map((item) => item.automatic.class)).toEqual(open.map(({ id }) => automatic.get(id)))
})

test('people’s labels are scored, override the automatic ones, and outlive relabelling, re-import and the audit', async () => {
  const { engine, automatic, ids, give } = await audited()
  await engine.job('run', ['narrate'])
  for (const [i, id] of ids.entries())
    await give(id, i < 6 ? OTHER[automatic.get(id)] : automatic.get(id))
  const scoresOf = async () =>
    Object.fromEntries(
      (await engine.query('auditResults', 'Spring')).labellers.map((one) => [one.labeller, one]),
    )
  expect(await scoresOf()).toMatchObject({
    keywords: { sampled: { accuracy: { value: 0.8 } }, crossValidated: false },
    // Narration starts with the second quarter of growth rates.
    narrater: { articles: ids.filter((id) => id >= 'sim-1977Q2').length },
  })
  const { steps } = await engine.query('status')
  expect([steps[0].reason, steps.find(({ step }) => step === 'train').state]).toEqual([
    'people’s labels changed.',
    'out of date',
  ])

  await importFile(
    engine,
    'articles',
    space.file('again.jsonl', asJsonLines(smallEconomy().articles)),
  )
  await engine.query('set', { 'labels.sample': '100', 'labels.demandKeywords': 'demand, spending' })
  await engine.job('run', ['label'])
  await engine.query('set', { 'labels.sample': '' })
  await engine.job('run', ['narrate'])
  expect(await scoresOf()).toMatchObject({
    keywords: { crossValidated: true },
    narrater: { articles: 0 },
  })

  await engine.query('removeAudit', 'Spring')
  const overridden = (await table(engine, 'labels')).filter((label) => label.audited)
  expect(overridden).toHaveLength(30)
  expect(overridden.find(({ id }) => id === ids[0]).class).toBe(OTHER[automatic.get(ids[0])])
  expect((await table(engine, 'answers'))[0]).toMatchObject({
    id: ids[0],
    auditor: 'First',
    answered: expect.stringMatching(/^20.*Z$/),
  })
})

test('training quotes every audited text, however unclear, and holds none out', () => {
  const texts = range(600).map((i) => ({
    tokens: Int32Array.of(i),
    class: i % 3,
    clarity: i,
    audited: i < 30,
  }))
  const { seen, unseen } = splitTexts(texts, Object.keys(OTHER), 20, 1)
  expect([seen.length, seen.filter((text) => text.audited).length, unseen.length]).toEqual([
    60, 30, 60,
  ])
})

test('trying keywords changes the shares and the scores, and no setting', async () => {
  const { engine, automatic, ids, give } = await audited()
  for (const id of ids) await give(id, automatic.get(id))
  const before = await engine.query('settings')
  const [{ counts, audits }] = await engine.query('tryRules', {
    'labels.supplyKeywords': 'xylophone',
  })
  expect([counts[1], audits[0].sampled.classes[1].recall.value, audits[0].tried]).toEqual([0, 0, 2])
  expect(await engine.query('settings')).toEqual(before)
  await expect(engine.query('tryRules', { seed: '2' })).rejects.toThrow('Only these can be tried')
})

test('a colleague’s workbook comes back, and its disagreements wait for a verdict', async () => {
  const { engine, automatic, ids, give } = await audited()
  for (const id of ids) await give(id, automatic.get(id))
  await engine.fileJob('saveAuditSheet', { name: 'Spring', path: space.path('sheet.xlsx') })
  const [
    {
      data: [header, ...rows],
    },
    guidelines,
  ] = await readExcelFile(space.path('sheet.xlsx'))
  expect(rows.map((row) => row.filter(Boolean).length)).toEqual(ids.map(() => 4))
  expect(guidelines.data[0][0]).toBe('demand')

  rows
    .slice(0, 20)
    .forEach(
      (row, i) =>
        (row[4] = (i < 2 ? OTHER[automatic.get(row[0])] : automatic.get(row[0]))[0].toUpperCase()),
    )
  rows[7][7] = 'Second'
  await writeExcelFile([header, ...rows]).toFile(space.path('back.xlsx'))
  expect(await importFile(engine, 'labels', space.path('back.xlsx'))).toEqual([
    'back.xlsx: 20 labels by Second added. 10 rows are not filled in.',
  ])
  expect((await importFile(engine, 'labels', space.path('back.xlsx')))[0]).toContain(
    '20 were already',
  )

  const results = await engine.query('auditResults', 'Spring')
  expect([results.pairs[0].agreement, results.labellers[0].articles]).toEqual([0.9, 28])
  expect((await engine.query('disputes', 'Spring')).items.map(({ id }) => id)).toEqual(
    ids.slice(0, 2),
  )
  await engine.query('settle', { id: ids[0], class: OTHER[automatic.get(ids[0])] })
  const [accuracy] = await table(engine, 'audit-scores')
  expect(accuracy).toMatchObject({ measure: 'accuracy', value: 28 / 29, articles: 29 })
  expect((await engine.query('audits'))[0].disputed).toBe(1)
})

describe('a faulty sheet names its rows and overwrites nothing', () => {
  test.each([
    [
      'id,class,auditor\n#1,demand,B\nnope,supply,B\n#2,dmand,B',
      /Row 3: no article has the id "nope".\nRow 4: "dmand" is not/,
    ],
    ['id,class,auditor\n#1,demand,B\n#0,supply,first', /Row 3: First has already labelled/],
    ['id,class,auditor\n#1,demand,B\n#1,supply,B', /Row 3: row 2 labels the same article/],
    ['id;class;tone;auditor\n#1;demand;9;B', /Row 2: the tone "9"/],
    ['id,class\n#1,demand', /whose labels these are/],
    ['id,class,sentiment\n#1,demand,0.3', /automatic labels/],
    ['id,class,auditor\n#1,,B', /no row has a class/],
  ])('%j', async (content, message) => {
    const { engine, ids, give } = await audited()
    await give(ids[0], 'noise')
    const before = await table(engine, 'answers')
    const path = space.file(
      'bad.csv',
      content.replace(/#(\d)/g, (_, i) => ids[i]),
    )
    await expect(importFile(engine, 'labels', path)).rejects.toThrow(message)
    expect(await table(engine, 'answers')).toEqual(before)
  })
})

test('the command line draws, imports, replaces, settles and scores', async () => {
  const { engine, ids } = await audited()
  const run = (...args) => space.cli(args)
  expect(run('audit', 'draw', engine.path, 'spring').stderr).toContain('already an audit named')
  expect(run('audit', 'draw', engine.path, 'Edge', '--design', 'threshold').stderr).toContain(
    'no threshold',
  )
  expect(
    run('audit', 'draw', engine.path, 'Years', '--design', 'period', '--size', '10').status,
  ).toBe(0)
  for (const [name, ...options] of [
    ['demand', 'A'],
    ['supply', 'B'],
    ['noise', 'B', '--replace'],
  ])
    expect(
      run(
        'import',
        engine.path,
        'labels',
        space.file('one.csv', `id,class\n${ids[0]},${name}`),
        '--auditor',
        ...options,
      ).status,
    ).toBe(0)
  run('audit', 'settle', engine.path, ids[0], 'noise')
  expect(run('export', engine.path, 'disputes').stdout).toContain(
    `Spring,${ids[0]},A: demand; B: noise,noise`,
  )
  expect(run('audit', 'try', engine.path, 'labels.supplyKeywords=xylophone').stdout).toMatch(
    /\nkeywords,\d+,0,/,
  )
})
