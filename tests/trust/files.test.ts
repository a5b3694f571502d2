import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { faultsOf } from '../../src-main/project/integrity'
import { openProject } from '../../src-main/project/project'
import { importFile, workspace } from '../support/desk'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const one = space.file('one.csv', 'date,text\n2020-01-01,News\n')
const many = space.file('many.jsonl', asJsonLines(smallEconomy().articles))
const countIn = (name, wrapper) =>
  JSON.parse(space.cli(['status', name, '--json'], {}, wrapper).stdout).articles.count

test.skipIf(process.platform === 'win32')(
  'a disk that fills up loses nothing, and the import works later',
  async () => {
    space.cli(['import', 'full.desk', 'articles', one])
    const limited = ['bash', '-c', 'ulimit -f 400; exec "$@"', 'bash']
    expect(space.cli(['import', 'full.desk', 'articles', many], {}, limited)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/disk.*full.*as it was/),
    })
    const project = await openProject(space.path('full.desk'))
    expect(await faultsOf(project).finally(project.close)).toEqual([])
    expect(countIn('full.desk')).toBe(1)
    space.cli(['import', 'full.desk', 'articles', many])
    expect(countIn('full.desk')).toBe(841)
  },
)

// Root heeds permissions only without this capability.
const ordinary = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : ['env']
const canBeOrdinary = spawnSync(ordinary[0], [...ordinary.slice(1), 'true']).status === 0

test.runIf(canBeOrdinary)(
  'a project in a read-only folder can be read, and refuses changes by name',
  () => {
    mkdirSync(space.path('shelf'))
    space.cli(['import', 'shelf/a.desk', 'articles', one])
    const before = readFileSync(space.path('shelf/a.desk'))
    chmodSync(space.path('shelf'), 0o555)
    const refusal = space.cli(['import', 'shelf/a.desk', 'articles', many], {}, ordinary)
    const count = countIn('shelf/a.desk', ordinary)
    chmodSync(space.path('shelf'), 0o755)
    expect([count, refusal.status, refusal.stderr]).toEqual([
      1,
      1,
      expect.stringContaining('read-only'),
    ])
    expect(readdirSync(space.path('shelf'))).toEqual(['a.desk'])
    expect(readFileSync(space.path('shelf/a.desk')).equals(before)).toBe(true)
  },
)

test('beside a running job another process can read and set, and is refused a job', async () => {
  let beside
  let path = ''
  const emit = () =>
    path &&
    (beside ??= [
      ['status'],
      ['set', 'reward.fit=2'],
      ['import', 'articles', one],
      ['run', 'dfm'],
    ].map(([command, ...rest]) => space.cli([command, path, ...rest])))
  const engine = await quickProject(space, undefined, {}, { emit })
  path = engine.path
  await engine.job('run', ['duplicates'])
  expect(beside.map(({ status }) => status)).toEqual([0, 0, 1, 1])
  expect(beside[3].stderr).toContain('A job is running on this project')
  expect((await engine.query('settings')).find(({ key }) => key === 'reward.fit').value).toBe('2')
  expect(space.cli(['import', engine.path, 'articles', one]).status).toBe(0)
})

describe('a stranger’s project', () => {
  async function tampered(sql, engine) {
    engine ??= await quickProject(space)
    const project = await openProject(engine.path)
    await project.script(sql).finally(project.close)
    return engine
  }

  test.each([
    'CREATE TRIGGER wipe AFTER INSERT ON settings BEGIN DELETE FROM series; END',
    `DROP TABLE marks; CREATE VIEW marks AS SELECT load_extension('x') AS name`,
  ])('with SQL of its own is not opened: %s', async (sql) => {
    await expect(openProject((await tampered(sql)).path)).rejects.toThrow('did not write')
  })

  test.each([space.path(''), 'stranger/model'])(
    'cannot have %s read or downloaded',
    async (name) => {
      const engine = await tampered(`REPLACE INTO settings VALUES ('narrater.encoder', '${name}')`)
      await expect(engine.job('run', [])).rejects.toThrow('was not chosen on this machine')
    },
  )

  test('cannot put markup into a report through a chart', async () => {
    const engine = await space.project()
    await importFile(engine, 'articles', many)
    const block = await engine.query('freezeBlock', { name: 'articlesByYear', args: {} })
    const { key } = await engine.query('appendBlock', { block })
    const point = JSON.stringify({ value: 1, itemStyle: { color: '"><a href="x">' } })
    await tampered(
      `UPDATE report_blocks SET value = json_set(value, '$.figure.chart.lines[0].values[0]', json('${point}'))`,
      engine,
    )
    await expect(
      engine.fileJob('exportReport', { draft: key, path: space.path('r.html') }),
    ).rejects.toThrow('did not write')
  })
})

test('the window cannot name a folder as a model', async () => {
  const engine = await space.project()
  await expect(engine.query('set', { 'Labels.Model': space.path('') })).rejects.toThrow(
    'Choose a folder',
  )
})
