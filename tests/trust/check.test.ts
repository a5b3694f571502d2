import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openProject } from '../../src-main/project/project'
import { importFile, workspace } from '../support/desk'
import { asCsv, asJsonLines, CONCEPTS, smallMarket } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const verdicts = (findings) => findings.map(({ verdict }) => verdict)

test('the narrative passes when it is trained again on cut data, and one moved value fails it', async () => {
  const engine = await quickProject(space)
  await engine.job('run', ['narrate'])
  const findings = await engine.job('check', {})
  expect(verdicts(findings)).toEqual(['passed', 'passed', 'skipped'])
  // Halfway from 2000Q1, the first quarter after training, to the last but one, 2009Q3.
  expect(findings[1].lines[0]).toContain('cut after 2004Q4')
  await expect(engine.job('check', { cut: '1995Q1' })).rejects.toThrow('from 2000Q1 to 2009Q3')

  const project = await openProject(engine.path)
  await project.script(
    `UPDATE results SET value = json_set(value, '$.quarters[#-30].realTime.demand', 99) WHERE step = 'narrate'`,
  )
  await project.close()
  const { status, stdout } = space.cli(['check', engine.path, '--keep-model'])
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 moved. demand of 2002Q3 is 99')])
})

async function market(strength, settings) {
  const engine = await space.project()
  const { articles, rows } = smallMarket(strength, 1, 150)
  await importFile(engine, 'articles', space.file('news.jsonl', asJsonLines(articles)))
  await importFile(engine, 'series', space.file('returns.csv', asCsv(rows)))
  await engine.query('set', {
    ...{ 'premium.market': 'M', 'premium.riskFree': 'B', 'premium.concepts': CONCEPTS.join() },
    ...{ 'premium.firstForecast': '1998-01', 'placebo.shuffles': '19', threads: '1', ...settings },
  })
  await engine.job('run', ['portfolio'])
  return engine
}

test('forecasts from a planted signal pass, and beat the placebo', async () => {
  expect(verdicts(await (await market(0.02)).job('check', {}))).toEqual([
    'passed',
    'passed',
    'passed',
  ])
})

test('a damaged file fails, and nothing more is tried', () => {
  const { articles } = smallMarket(0)
  space.cli(['import', 'whole.desk', 'articles', space.file('all.jsonl', asJsonLines(articles))])
  const bytes = readFileSync(space.path('whole.desk'))
  // The table and its indexes come to disagree.
  for (let at, year = 2100; (at = bytes.indexOf('1995-06-28')) >= 0;)
    bytes.write(String(year++), at)
  space.file('damaged.desk', bytes)
  expect(space.cli(['check', 'damaged.desk'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^The file: failed\n(?![^]*Look)/),
  })
})
