import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { marked } from 'marked'
import { parse as parseHtml } from 'node-html-parser'
import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { layOut } from '../../src-main/reports/layout'
import { write as writeMarkdown } from '../../src-main/reports/markdown'
import { importFile, table, workspace } from '../support/desk'
import { asCsv, smallEconomy, smallMarket } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()
const HOSTILE = '=1+1 <script>alert(1)</script> & 5% $x$ \\end{document} *a* \x07 \ud83d'
const SHOWN = '=1+1 <script>alert(1)</script> & 5% $x$ \\end{document} *a*'
const has = (program) => !spawnSync(program, ['-v']).error
const paragraph = (text, marks) => ({ type: 'paragraph', content: [{ type: 'text', text, marks }] })
let engine

beforeAll(async () => {
  const { articles, rows } = smallEconomy()
  const hostile = {
    id: 'hostile',
    date: '2009-12-31',
    source: HOSTILE,
    title: HOSTILE,
    text: HOSTILE,
  }
  engine = await quickProject(
    space,
    { articles: [...articles, hostile], rows },
    {
      'premium.market': 'M',
      'premium.riskFree': 'B',
      'premium.concepts': 'demand, price, supplier',
    },
  )
  await importFile(engine, 'series', space.file('market.csv', asCsv(smallMarket(0).rows)))
  await engine.job('run', [])
}, 180_000)

async function exported(name, options) {
  await engine.fileJob('exportReport', { path: space.path(name), ...options })
  return readFileSync(space.path(name))
}
const add = async (origin, report) =>
  engine.query('appendBlock', { report, block: await engine.query('freezeBlock', origin) })
const page = async (options) => parseHtml(String(await exported('report.html', options)))
const wordXml = (bytes) => strFromU8(unzipSync(bytes)['word/document.xml'])
const wordText = (xml) => parseHtml(xml.replace(/<\/w:p>/g, '\n').replace(/<[^>]+>/g, '')).text
const number = (text) => Number(text.replace('−', '-').replaceAll(/[,*]/g, ''))

/** The rows of the table with that caption, as records. */
function tableIn(html, caption) {
  const figure = html
    .querySelectorAll('figure')
    .find((one) => one.querySelector('b').text.includes(caption))
  const [header, ...rows] = figure
    .querySelectorAll('tr')
    .map((row) => row.querySelectorAll('th, td').map(({ text }) => text))
  return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])))
}

describe('a report’s numbers are those of the exported tables', () => {
  test('in the note', async () => {
    const html = await page({ template: 'note', quarter: '2005q2' })
    const narrative = await table(engine, 'narrative')
    const shown = tableIn(html, 'split by quarter')
    expect(shown.map((row) => row.Quarter)).toEqual([
      '2004Q2',
      '2004Q3',
      '2004Q4',
      '2005Q1',
      '2005Q2',
    ])
    for (const row of shown) {
      const wanted = narrative.find(({ quarter }) => quarter === row.Quarter)
      for (const name of ['Demand', 'Supply', 'Cycle', 'Noise'])
        expect(number(row[name])).toBeCloseTo(wanted[name.toLowerCase()], 1)
    }
    const now = narrative.find(({ quarter }) => quarter === '2005Q2')
    const nowcast = (await table(engine, 'nowcasts')).find(({ quarter }) => quarter === '2005Q2')
    expect(number(/cycle stood at (\S+) points/.exec(html.text)[1])).toBeCloseTo(now.cycle, 1)
    expect(number(/to 2005Q2 is (\S+)%/.exec(html.text)[1])).toBeCloseTo(nowcast.headline, 1)
    expect(html.text.includes('not significantly different from the mean')).toBe(
      now.cycle_low < 0 && now.cycle_high > 0,
    )
    expect(html.text).toContain(`Article ${now.article_id}.`)
  })

  test('in the tear sheet, in every format', async () => {
    const html = await page({ template: 'tear-sheet' })
    const scores = (await table(engine, 'portfolio-scores')).find(
      (row) => row.model === 'nas' && row.risk_aversion === 3 && row.cost_bps === 0,
    )
    const nas = tableIn(html, 'each strategy').find((row) => row.Strategy === 'NAS')
    expect([nas.CER, nas.Volatility, nas.Sharpe].map(number)).toEqual(
      [scores.cer_pct, scores.volatility_pct, scores.sharpe].map((value) =>
        expect.closeTo(value, 2),
      ),
    )
    // The returns are pure noise.
    expect(html.text).toMatch(/did not beat the historical average|the gain is not significant/)

    const row = Object.values(nas)
    expect(String(await exported('sheet.md', { template: 'tear-sheet' }))).toContain(
      row.join(' | '),
    )
    const xml = wordXml(await exported('sheet.docx', { template: 'tear-sheet' }))
    expect(wordText(xml)).toContain(row.join('\n'))
    for (const part of ['<w:tbl>', '"Heading1"', 'SEQ Table', 'SEQ Figure', '<w:drawing>'])
      expect(xml).toContain(part)
    expect(String(await exported('sheet.pdf', { template: 'tear-sheet' }))).toMatch(/^%PDF-/)
    if (has('pdftotext'))
      expect(
        spawnSync('pdftotext', ['-raw', space.path('sheet.pdf'), '-'], { encoding: 'utf8' }).stdout,
      ).toContain(row.join(' '))
  })

  test('in the audit', async () => {
    await expect(page({ template: 'audit' })).rejects.toThrow('no audit with answers')

    await engine.query('drawAudit', { name: 'Check', size: 12 })
    const sheet = space.path('sheet.xlsx')
    await engine.fileJob('saveAuditSheet', { name: 'Check', path: sheet })
    const { default: readExcel } = await import('read-excel-file/node')
    const [
      {
        data: [header, ...rows],
      },
    ] = await readExcel(sheet)
    const ids = rows.map((cells) => cells[header.indexOf('id')])
    // A third of the sample is labelled noise, so calling all of it noise agrees on a third.
    await importFile(
      engine,
      'labels',
      space.file(
        'back.csv',
        ['id,class,auditor', ...ids.map((id) => `${id},noise,Test`)].join('\n'),
      ),
    )
    const html = await page({ template: 'audit' })
    expect(html.text).toContain('agrees with the audit on 33%')
    expect(html.text).toContain('With one auditor')
    expect(tableIn(html, 'Keywords, against the auditors').at(-1)).toMatchObject({
      Demand: '4',
      Supply: '4',
      Noise: '4',
    })
  })
})

test('a block keeps its values until it is updated, and the author’s words stay', async () => {
  const { key } = await add({ name: 'performance' })
  const draft = await engine.query('report', key)
  const content = {
    ...draft.content,
    content: [paragraph('My own words.'), ...draft.content.content],
  }
  await engine.query('saveReport', { key, title: 'Mine', content })
  const before = await page({ draft: 'mine' })
  const blocks = content.content.flatMap(({ attrs }) => attrs?.key ?? [])
  expect(await engine.query('staleBlocks', blocks)).toEqual([])

  await engine.query('set', { 'portfolio.costBps': '80' })
  expect(await engine.query('staleBlocks', blocks)).toEqual(blocks)
  expect((await page({ draft: key })).text).toBe(before.text)
  const after = await page({ draft: key, refresh: true })
  expect(after.text).toMatch(/My own words\.[^]*costs of 80 bps/)

  const [earlier] = await engine.query('reportVersions', key)
  expect((await engine.query('reportVersion', earlier.key)).content).toEqual(content)
  const recipes = [before, after].map(
    (html) => /recipe (\w+)/.exec(html.querySelector('footer').text)[1],
  )
  const costs = []
  for (const name of recipes)
    costs.push(
      /portfolio.costBps: "(\d+)"/.exec((await engine.fileJob('saveRecipe', { name })).content)[1],
    )
  expect(costs).toEqual(['0', '80'])
})

test('hostile text comes out as text in every format', async () => {
  const key = await engine.query('createReport', {})
  const list = {
    type: 'orderedList',
    content: [{ type: 'listItem', content: [paragraph(HOSTILE, [{ type: 'bold' }])] }],
  }
  await engine.query('saveReport', {
    key,
    title: HOSTILE,
    content: { type: 'doc', content: [list] },
  })
  for (const [name, args] of Object.entries({
    quotation: { id: 'hostile', text: HOSTILE },
    sources: { limit: 9 },
    coverage: { bySource: true },
  }))
    await add({ name, args }, key)

  const markdown = parseHtml(marked.parse(String(await exported('a.md', { draft: key }))))
  for (const html of [await page({ draft: key }), markdown]) {
    expect(html.querySelectorAll('script')).toEqual([])
    for (const place of ['h1', 'ol strong', 'blockquote', 'tbody'])
      expect(html.querySelector(place).text, place).toContain(SHOWN)
  }
  const xml = wordXml(await exported('a.docx', { draft: key }))
  expect(xml).not.toMatch(/<script|\p{Cc}/u)
  expect(wordText(xml).split(SHOWN).length - 1).toBe(7)
  expect(String(await exported('a.pdf', { draft: key }))).toMatch(/^%PDF-/)

  const sample = { columns: ['title', 'ΔCER'], rows: [[HOSTILE, -1.5]] }
  const { text, html } = await engine.query('tableToCopy', { ...sample, format: 'office' })
  expect(parse(text, { delimiter: '\t' })[1]).toEqual([expect.stringMatching(/^'=1\+1/), '-1.5'])
  expect(parseHtml(html).querySelector('td').text).toContain(`'${SHOWN}`)
})

test.runIf(has('pdflatex'))('the LaTeX compiles', async () => {
  const signs =
    String.fromCodePoint(...Array.from({ length: 0x400 }, (_, i) => i + 32)) + '−€😀–“”₀'
  const rows = [
    [HOSTILE, 1],
    ['*[x]', 2],
    [signs, 3],
  ]
  const tables = [
    (await engine.query('tableToCopy', { columns: ['ΔCER', 'R², %'], rows, format: 'tex' })).text,
  ]
  for (const name of ['narrative', 'portfolio-scores', 'sources'])
    tables.push((await engine.fileJob('exportTable', { table: name, format: 'tex' })).content)
  space.file(
    'all.tex',
    `\\documentclass{article}\\begin{document}\n${tables.join('\n')}\\end{document}`,
  )
  const { status, stdout } = spawnSync(
    'pdflatex',
    ['-halt-on-error', '-interaction=nonstopmode', 'all.tex'],
    { cwd: space.path(''), encoding: 'utf8' },
  )
  expect(status, stdout.slice(-600)).toBe(0)
})

test('any paragraph survives Markdown', () => {
  const texts = fc
    .string({ unit: fc.constantFrom(...'ab1 .)#-+=*_`[]<>&\\|~!$'), maxLength: 14 })
    .filter((text) => text.trim())
  const property = fc.property(texts, (text) => {
    const draft = { title: 'T', content: { type: 'doc', content: [paragraph(text)] } }
    const html = parseHtml(marked.parse(writeMarkdown(layOut(draft, new Map(), { recipe: 'r' }))))
    expect(html.querySelector('h1 + p')?.text).toBe(text.trim())
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
})

test('a failed export leaves the file that was there', async () => {
  const key = await engine.query('createReport', {})
  await engine.query('saveReport', {
    key,
    title: 'Broken',
    content: { type: 'doc', content: [{ type: 'frozen', attrs: { key: 'gone' } }] },
  })
  writeFileSync(space.path('kept.pdf'), 'Signed')
  await expect(exported('kept.pdf', { draft: key })).rejects.toThrow('from another project')
  await expect(exported('kept.pdf', { template: 'note', quarter: '1900Q1' })).rejects.toThrow(
    'not narrated',
  )
  await expect(exported('kept.txt', {})).rejects.toThrow('must end in .pdf')
  expect(readFileSync(space.path('kept.pdf'), 'utf8')).toBe('Signed')
})
