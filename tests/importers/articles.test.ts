import fc from 'fast-check'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readDate } from '../../src-main/importers/dates'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines } from '../support/economy-files'

const space = workspace()
const ARTICLES = [
  {
    id: 'a',
    date: '2020-03-04',
    source: 'Avisen',
    title: 'Blåbær; "dyre", nå',
    text: 'One line.\nAnother, with a comma.',
  },
  {
    id: 'b',
    date: '2020-03-31',
    source: 'Post',
    title: '<b>Bold</b>',
    text: "Robert'); DROP TABLE articles;--",
  },
]

function csv({
  articles = ARTICLES,
  separator = ',',
  header = Object.keys(articles[0]),
  dates,
} = {}) {
  const rows = articles.map((article, i) =>
    Object.values({ ...article, date: dates?.[i] ?? article.date }),
  )
  const quoted = rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`))
  return [header, ...quoted].map((row) => `${row.join(separator)}\n`).join('')
}

async function imported(name, content, order) {
  const engine = await space.project()
  await importFile(engine, 'articles', space.file(name, content), order)
  return table(engine, 'articles')
}

describe('a file as people save it gives the clean file’s articles', () => {
  test.each([
    ['JSON Lines', 'a.jsonl', asJsonLines(ARTICLES)],
    ['gzip', 'a.jsonl.gz', gzipSync(asJsonLines(ARTICLES))],
    [
      'JSON Lines from Windows',
      'a.jsonl',
      `\ufeff${asJsonLines(ARTICLES).replace('\n', '\r\n\r\n')}\r\n`,
    ],
    ['CSV', 'a.csv', csv()],
    ['gzipped CSV', 'a.CSV.GZ', gzipSync(csv())],
    [
      'semicolons, a BOM and CRLF',
      'a.csv',
      `\ufeff${csv({ separator: ';' }).replaceAll('\n', '\r\n')}`,
    ],
    ['tabs', 'a.txt', csv({ separator: '\t' })],
    ['a title and empty rows', 'a.csv', `My "news", 2020\n\n${csv()},,,,\n\n`],
    [
      'other column names',
      'a.csv',
      csv({ header: ['ID', 'Publication Date', 'PUBLICATION', ' Headline', 'Body'] }),
    ],
    ['month-first dates', 'a.csv', csv({ dates: ['3/4/2020', '3/31/2020'] })],
    ['day-first dates', 'a.csv', csv({ dates: ['04/03/2020', '31/03/2020'] })],
    ['dotted and packed dates', 'a.csv', csv({ dates: ['4.3.2020', '20200331'] })],
    ['named months', 'a.csv', csv({ dates: ['Wednesday, March 4th, 2020', '31-MAR-2020'] })],
    [
      'times in other zones',
      'a.csv',
      csv({ dates: ['2020-03-04 00:10:00+09:00', '2020-03-31T23:30:00-04:00'] }),
    ],
  ])('%s', async (_, name, content) => {
    expect(await imported(name, content)).toEqual(ARTICLES)
  })

  test('any text survives CSV', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a,;"\'\t\n |å😀\\=') })
      .map((text) => `x${text}x`)
    const property = fc.asyncProperty(
      cell,
      cell,
      fc.constantFrom(',', ';', '\t'),
      async (title, text, separator) => {
        const articles = [{ ...ARTICLES[0], title, text }]
        expect(await imported('any.csv', csv({ articles, separator }))).toEqual(articles)
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 25 })
  })

  test('a date means the same in every spelling', () => {
    const dates = fc.date({
      min: new Date('1800-01-01'),
      max: new Date('2099-12-31'),
      noInvalidDate: true,
    })
    const property = fc.property(dates, (date) => {
      const spell = (locale, options) =>
        date.toLocaleDateString(locale, { timeZone: 'UTC', ...options })
      const iso = date.toISOString().slice(0, 10)
      expect(readDate(spell('en-US'))['month-first']).toBe(iso)
      for (const spelling of [
        spell('en-GB'),
        spell('de-DE'),
        spell('en-US', { dateStyle: 'full' }),
        spell('en-GB', { dateStyle: 'medium' }),
        date.toUTCString(),
      ]) {
        expect(readDate(spelling)['day-first'], spelling).toBe(iso)
      }
    })
    fc.assert(property, { seed: 1 })
  })
})

test('importing twice adds nothing, in any format and with or without ids', async () => {
  const engine = await space.project()
  const anonymous = space.file('b.csv', 'date,text\n2001-01-01,First\n2001-01-01,Second\n')
  await importFile(engine, 'articles', [space.file('a.jsonl', asJsonLines(ARTICLES)), anonymous])
  const messages = await importFile(engine, 'articles', [space.file('a.csv', csv()), anonymous])
  expect(messages[0]).toBe('a.csv: 0 articles added. 2 were already in the project.')
  expect(await table(engine, 'articles')).toHaveLength(4)
})

test('different articles with one id are both kept', async () => {
  const engine = await space.project()
  const files = ['First', 'Second'].map((text) =>
    space.file(`${text}.csv`, `id,date,text\n1,2001-01-01,${text}\n`),
  )
  expect((await importFile(engine, 'articles', files))[1]).toMatch(
    /1 had the id of a different article/,
  )
  await importFile(engine, 'articles', files)
  expect((await table(engine, 'articles')).map(({ text }) => text)).toEqual(['First', 'Second'])
})

test('a date that could be either is asked about, and then read as told', async () => {
  const content = 'date,text\n03/04/2020,News\n'
  await expect(imported('a.csv', content)).rejects.toThrow(
    /a\.csv, row 2: "03\/04\/2020" could have the day or the month first/,
  )
  expect((await imported('a.csv', content, 'day-first'))[0].date).toBe('2020-04-03')
})

describe('bad input names its cause, and no file of the import is kept', () => {
  test.each([
    ['x.csv', 'when,text\n2020-01-01,News\n', /x\.csv: no header with a column named "date"/],
    [
      'x.csv',
      'date,words\n2020-01-01,News\n',
      /x\.csv: there is no "text" column, only date, words/,
    ],
    [
      'x.jsonl',
      '{"date":"2020-01-01","text":"a"}\n{"text":"b"}',
      /row 2: there is no "date" column/,
    ],
    [
      'x.csv',
      'date,text\n2020-01-01,"Two\nlines"\n2020-02-30,News\n',
      /row 3: "2020-02-30" cannot be read as a date/,
    ],
    ['x.csv', 'date,text\n,News\n', /row 2: the date is missing/],
    ['x.csv', 'date,text\n13/01/2020,a\n01/13/2020,b\n', /row 3: "01\/13\/2020" is not day-first/],
    ['x.csv', 'date,text\n2020-01-01,\n', /row 2: the article has neither title nor text/],
    ['x.csv', 'date,text\n2020-01-01,News, with a comma\n', /row 2: it has 3 cells/],
    ['x.csv', 'date,title,text\n2020-01-01,Cut sh', /row 2: it has 2 cells/],
    ['x.csv', 'date,text\n2020-01-01,a\n2020-01-02,"Cut sh', /row 3: a quote is opened/],
    ['x.jsonl', '{"date":"2020-01-01","text":"a"}\n{"date":', /row 2: this is not a JSON object/],
    ['x.jsonl.gz', gzipSync(asJsonLines(ARTICLES)).subarray(0, 60), /gzip file is damaged/],
    ['x.csv', Buffer.from('date,text\n2020-01-01,Blåbær\n', 'latin1'), /not UTF-8/],
    ['x.jsonl', 'x'.repeat(10_100_000), /row 1: the row has over 10 million characters/],
    ['x.csv', '', /the file is empty/],
    ['x.csv', 'date,text\n', /holds no articles/],
  ])('%#: %s', async (name, content, message) => {
    const engine = await space.project()
    const files = [space.file('good.csv', csv()), space.file(name, content)]
    await expect(importFile(engine, 'articles', files)).rejects.toThrow(message)
    expect(await table(engine, 'articles')).toEqual([])
  })
})
