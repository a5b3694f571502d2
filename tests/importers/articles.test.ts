import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { mkdirSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { readDate } from '../../src-main/importers/dates'
import { importFile, table, workspace } from '../support/desk'
import { asJsonLines } from '../support/economy-files'

const space = workspace()
const ARTICLES = [
  {
    id: 'a',
    date: '2020-03-04',
    source: 'Avisen',
    title: 'Blåbær; "dyre", nå – 5 €',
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

async function imported(name, content, options) {
  const engine = await space.project()
  await importFile(engine, 'articles', space.file(name, content), options)
  return table(engine, 'articles')
}

const windows1252 = (text) => Buffer.from(text.replace('–', '\x96').replace('€', '\x80'), 'latin1')
const parquet = () =>
  Buffer.from(
    parquetWriteBuffer({
      rowGroupSize: 1,
      columnData: Object.keys(ARTICLES[0]).map((name) => ({
        name,
        data: ARTICLES.map((one) => (name === 'date' ? new Date(one.date) : one[name])),
      })),
    }),
  )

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
    ['a JSON array', 'a.json', JSON.stringify(ARTICLES, null, 2)],
    [
      'a news service’s JSON',
      'a.json',
      JSON.stringify({
        status: 'ok',
        articles: ARTICLES.map((one) => ({ ...one, source: { id: 7, name: one.source } })),
      }),
    ],
    ['JSON Lines named .json', 'a.json', asJsonLines(ARTICLES)],
    ['Parquet', 'a.parquet', parquet()],
    [
      'a zip of several files',
      'a.zip',
      zipSync({
        'news/1.csv': strToU8(csv({ articles: ARTICLES.slice(0, 1) })),
        'news/2.jsonl.gz': gzipSync(asJsonLines(ARTICLES.slice(1))),
        '__MACOSX/._1.csv': strToU8('x'),
      }),
    ],
    ['UTF-16', 'a.txt', Buffer.from(`\ufeff${csv({ separator: '\t' })}`, 'utf16le')],
    ['UTF-16, high byte first', 'a.csv', Buffer.from(`\ufeff${csv()}`, 'utf16le').swap16()],
    ['Windows-1252', 'a.csv', windows1252(csv({ separator: ';' }))],
    ['months in other languages', 'a.csv', csv({ dates: ['4. mars 2020', '31 de marzo de 2020'] })],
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
    expect(await imported(name, content)).toMatchObject(ARTICLES)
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
        expect(await imported('any.csv', csv({ articles, separator }))).toMatchObject(articles)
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
  expect(messages[0]).toBe('a.csv: 0 articles added. 2 were repeats.')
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
  expect((await imported('a.csv', content, { dateOrder: 'day-first' }))[0].date).toBe('2020-04-03')
})

test('columns, the encoding and the source can be given', async () => {
  const content = Buffer.from([...Buffer.from('when,date,words\n2020-01-02,x,'), 0xe4, 0xe0])
  const options = {
    columns: { date: 'When', text: 'words' },
    encoding: 'windows-1251',
    source: 'Wire',
  }
  expect(await imported('a.csv', content, options)).toMatchObject([
    { date: '2020-01-02', text: 'да', source: 'Wire' },
  ])
})

test('a folder’s texts are dated by their names, and what is not one is listed', async () => {
  mkdirSync(space.path('texts/2021/05/06'), { recursive: true })
  space.file('texts/2020-03-31 Sales fall.txt', 'On that date, sales fell.\r\nØkonomien.')
  space.file('texts/20200401_002.txt', 'Published, 1 April')
  mkdirSync(space.path('texts/saved 2024-01-15'))
  space.file('texts/saved 2024-01-15/a.txt', 'Undated')
  space.file('texts/2021/05/06/wages.txt', 'Third')
  space.file('texts/notes.txt', 'Undated')
  space.file('texts/scan.pdf', '%PDF')
  const engine = await space.project()
  await importFile(engine, 'articles', space.path('texts'))
  expect(
    (await table(engine, 'articles')).map(({ date, title, text }) => [date, title, text]),
  ).toEqual([
    ['2020-03-31', 'Sales fall', 'On that date, sales fell.\nØkonomien.'],
    ['2020-04-01', '', 'Published, 1 April'],
    ['2021-05-06', 'wages', 'Third'],
  ])
  expect(await table(engine, 'omissions')).toMatchObject([
    { file: 'texts/notes.txt', reason: expect.stringMatching(/no date/) },
    { file: 'texts/saved 2024-01-15/a.txt' },
    { file: 'texts/scan.pdf', reason: expect.stringMatching(/\.pdf file cannot be read/) },
  ])
})

test('every row is added, a repeat, or rejected with its number and reason', async () => {
  const ROWS = {
    good: (i) => `2020-01-02,Text ${i}`,
    repeat: () => '2020-01-01,Same',
    undated: () => 'soon,Text',
    empty: () => '2020-01-01,',
    wide: () => '2020-01-01,One, two',
  }
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...Object.keys(ROWS)), { maxLength: 12 }),
    async (some) => {
      const kinds = ['repeat', ...some, ...Array(12).fill('good')]
      const path = space.file(
        'mixed.csv',
        ['date,text', ...kinds.map((kind, i) => ROWS[kind](i))].join('\n'),
      )
      const engine = await space.project()
      const rejected = [...kinds.keys()].filter((i) => !['good', 'repeat'].includes(kinds[i]))
      if (rejected.length)
        await expect(importFile(engine, 'articles', path, { strict: true })).rejects.toThrow(
          `row ${rejected[0] + 2}:`,
        )
      await importFile(engine, 'articles', path)
      expect((await table(engine, 'omissions')).map(({ row }) => row - 2)).toEqual(rejected)
      expect(await table(engine, 'articles')).toHaveLength(
        1 + kinds.filter((kind) => kind === 'good').length,
      )
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 12 })
})

test('every sheet of a workbook is read or reported, and a stray quote swallows no row unseen', async () => {
  const engine = await space.project()
  const sheet = (name, text) => ({
    sheet: name,
    data: [
      ['date', 'text'],
      ['2020-01-01', text],
    ],
  })
  const workbook = await writeExcelFile([
    sheet('A', 'One'),
    { sheet: 'Notes', data: [['Read me']] },
    sheet('B', 'Two'),
  ]).toBuffer()
  const quoted =
    'date\ttitle\ttext\n2020-04-01\t"Open\tLost\n2020-04-02\tEnd"\tLost\n2020-04-03\tThree\tNA\n2020-04-04\tFour\t"A line\n3 March 2020\tand more"'
  const stamped = JSON.stringify([{ date: 1585612800000, text: 'Five' }])
  await importFile(engine, 'articles', [
    space.file('a.xlsx', workbook),
    space.file('b.tsv', quoted),
    space.file('c.json', stamped),
  ])
  expect(
    (await table(engine, 'articles'))
      .map(({ date, title, text }) => `${date} ${title || text}`)
      .sort(),
  ).toEqual([
    ...[
      '2020-01-01 One',
      '2020-01-01 Two',
      '2020-03-31 Five',
      '2020-04-03 Three',
      '2020-04-04 Four',
    ],
  ])
  expect((await table(engine, 'omissions')).map(({ reason }) => reason)).toEqual([
    expect.stringMatching('sheet Notes'),
    expect.stringMatching('runs on over the next rows'),
  ])
})

test('Cancel leaves the project as it was', async () => {
  const many = Array.from({ length: 50_000 }, (_, i) => ({
    date: '2020-01-01',
    text: `Item ${i} of the news`,
  }))
  let armed = false
  const engine = await space.project({ emit: ({ done }) => armed && done > 500 && engine.cancel() })
  await importFile(engine, 'articles', space.file('a.csv', csv()))
  armed = true
  await expect(
    importFile(engine, 'articles', space.file('many.jsonl', asJsonLines(many))),
  ).rejects.toThrow('Cancelled')
  expect(await table(engine, 'articles')).toMatchObject(ARTICLES)
  expect(await table(engine, 'imports')).toHaveLength(1)
})

describe('bad input names its cause, and no file of the import is kept', () => {
  test.each([
    ['x.csv', 'when,text\n2020-01-01,News\n', /x\.csv: there is no "date" column, only when, text/],
    ['x.csv', '<!DOCTYPE html>\n<title>403, Forbidden</title>', /a web page, not a table/],
    ['x.csv', `date,text\n2020-01-01${',a'.repeat(20_000)}`, /over 20,000 columns/],
    ['x.json', JSON.stringify(ARTICLES).slice(0, -9), /row 2: the JSON is broken or cut short/],
    ['x.parquet', parquet().subarray(0, 200), /damaged or cut short/],
    ['x.pdf', '%PDF', /\.pdf file cannot be read/],
    ['x.zip', zipSync({ 'a.csv': new Uint8Array(201e6) }, { level: 1 }), /over 200 times its size/],
    [
      'x.csv',
      'date,words\n2020-01-01,News\n',
      /x\.csv: there is no "text" column, only date, words/,
    ],
    ['x.jsonl', '{"text":"b"}', /there is no "date" column/],
    [
      'x.csv',
      'date,text\n2020-01-01,"Two\nlines"\n2020-02-30,a\n0,b\n',
      /row 3: "2020-02-30" cannot be read as a date.*Most rows/,
    ],
    ['x.csv', 'date,text\n,News\n', /row 2: the date is missing/],
    ['x.csv', 'date,text\n13/01/2020,a\n01/13/2020,b\n', /row 3: "01\/13\/2020" is not day-first/],
    ['x.csv', 'date,text\n2020-01-01,\n', /row 2: the article has neither title nor text/],
    ['x.csv', 'date,text\n2020-01-01,News, with a comma\n', /row 2: it has 3 cells/],
    ['x.csv', 'date,title,text\n2020-01-01,Cut sh', /row 2: it has 2 cells/],
    ['x.csv', 'date,text\n2020-01-01,a\n2020-01-02,"Cut sh', /row 3: a quote is opened/],
    [
      'x.jsonl',
      '{"date":"2020-01-01","text":"a"}\n{"date":',
      /row 2: the JSON is broken or cut short/,
    ],
    ['x.jsonl.gz', gzipSync(asJsonLines(ARTICLES)).subarray(0, 60), /damaged or cut short/],
    [
      'x.csv',
      Buffer.from(`${csv()}${' '.repeat(300_000)}æ`, 'utf8').subarray(0, -1),
      /not all in one encoding/,
    ],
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

describe('articles are not lost', () => {
  async function imported(name, content) {
    const engine = await space.project()
    await importFile(engine, 'articles', space.file(name, content))
    return table(engine, 'articles')
  }

  test('under two levels of JSON', async () => {
    const docs = [
      { date: '2020-01-01', text: 'One' },
      { date: '2020-01-02', text: 'Two' },
    ]
    expect(
      await imported('api.json', JSON.stringify({ status: 'OK', response: { docs } })),
    ).toMatchObject(docs)
  })

  test('before the cover page of a second LexisNexis export', async () => {
    const exported = (title) =>
      `Download Request: All documents\n\n${' '.repeat(20)}1 of 1 DOCUMENTS\n\n${' '.repeat(20)}The Gazette\n\n${' '.repeat(20)}January 5, 2010 Tuesday\n\n` +
      `${title}\n\nLENGTH: 2 words\n\nPrices rose.\n\nLOAD-DATE: January 6, 2010\n\n`
    expect(await imported('joined.txt', exported('First') + exported('Second'))).toEqual(
      expect.arrayContaining(
        ['First', 'Second'].map((title) =>
          expect.objectContaining({ title, text: 'Prices rose.' }),
        ),
      ),
    )
  })

  test('to a search by their accents being decomposed', async () => {
    expect(await imported('nfd.csv', 'date,text\n2020-01-01,ma\u030Aned')).toMatchObject([
      { text: 'm\u00E5ned' },
    ])
  })
})
