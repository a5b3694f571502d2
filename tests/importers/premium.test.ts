import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import writeExcelFile from 'write-excel-file/node'
import { describe, expect, test } from 'vitest'
import { readFeatureFiles } from '../../src-main/importers/features'
import { readLexiconFiles } from '../../src-main/importers/lexicon'
import { hasRealData, importFile, realData, table, workspace } from '../support/desk'

const space = workspace()
const workbook = (sheets) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer()
const FRENCH =
  'Made from a database.\r\n\r\n,Mkt-RF,RF\r\n199912,  2.50,  0.40\r\n200001, -1.00,  0.41\r\n\r\n Annual Factors: January-December \r\n,Mkt-RF,RF\r\n  1999, 20.00, 4.70\r\n\r\nCopyright\r\n'

async function settingsAfter(name, content) {
  const engine = await space.project()
  await importFile(engine, 'series', space.file(name, content))
  const settings = await engine.query('settings')
  const roles = ['market', 'riskFree', 'units', 'marketIsExcess'].map(
    (role) => settings.find(({ key }) => key === `premium.${role}`).value,
  )
  return {
    roles,
    values: (await table(engine, 'series')).map((row) => Object.values(row).join(' ')),
  }
}

test('Ken French’s zip gives its months as they are written, and their roles', async () => {
  expect(await settingsAfter('factors.zip', zipSync({ 'factors.csv': strToU8(FRENCH) }))).toEqual({
    roles: ['Mkt-RF', 'RF', 'percent', 'yes'],
    values: ['Mkt-RF 1999-12 2.5', 'Mkt-RF 2000-01 -1', 'RF 1999-12 0.4', 'RF 2000-01 0.41'],
  })
})

test('Goyal and Welch’s layout is found on any sheet', async () => {
  const sheets = {
    Notes: [['Read me']],
    Monthly: [
      ['yyyymm', 'CRSP_SPvw', 'Rfree'],
      [199912, 'NaN', 0.004],
      [200001, -0.01, 0.005],
    ],
  }
  expect(await settingsAfter('predictors.xlsx', await workbook(sheets))).toEqual({
    roles: ['CRSP_SPvw', 'Rfree', 'decimal', 'no'],
    values: ['CRSP_SPvw 2000-01 -0.01', 'Rfree 1999-12 0.004', 'Rfree 2000-01 0.005'],
  })
})

test.each([
  ['page.xlsx', '<html>Not found</html>', /damaged or cut short, or not what its name says/],
  ['cut.zip', zipSync({ a: strToU8(FRENCH) }).subarray(0, 90), /damaged or cut short/],
  ['other.xlsx', zipSync({ a: strToU8(FRENCH) }), /not a workbook/],
])('%s is refused with the cause', async (name, content, message) => {
  await expect(settingsAfter(name, content)).rejects.toThrow(message)
})

test('workbooks that count days from 1900 and from 1904 give the same months', async () => {
  // 1 January 2000 is day 36,526 from the one epoch, and 1,462 days fewer from the other.
  const dated = (day) => ({ value: day, type: Number, format: 'yyyy-mm-dd' })
  const from = (day) =>
    workbook({
      Data: [
        ['date', 'U'],
        [dated(day), 4],
        [dated(day + 31), 5],
      ],
    })
  const parts = unzipSync(await from(36_526 - 1462))
  const book = strFromU8(parts['xl/workbook.xml']).replace(/<workbookPr[^>]*>/, '')
  parts['xl/workbook.xml'] = strToU8(book.replace('<sheets', '<workbookPr date1904="1"/><sheets'))
  for (const content of [await from(36_526), zipSync(parts)]) {
    expect((await settingsAfter('u.xlsx', content)).values).toEqual(['U 2000-01 4', 'U 2000-02 5'])
  }
})

describe('word lists', () => {
  const WORDS = { positive: ['gain'], negative: ['loss', 'weak'] }

  test.each([
    [
      'the master dictionary',
      async () => [
        space.file(
          'm.csv',
          'Word,Seq_num,Negative,Positive\nGAIN,1,0,2009\nLOSS,2,2009,0\nOLD,3,-2020,0\nWEAK,4,2011,0\n',
        ),
      ],
    ],
    [
      'a sheet for each',
      async () => [
        space.file(
          'w.xlsx',
          await workbook({
            About: [['Text']],
            Negative: [['LOSS'], ['WEAK']],
            Positive: [['GAIN']],
          }),
        ),
      ],
    ],
    [
      'a file for each',
      async () => [
        space.file('Negativity.txt', 'weak\r\n\r\nloss\r\n'),
        space.file('positivity.txt', 'gain'),
      ],
    ],
  ])('as %s', async (_, files) => {
    expect(await readLexiconFiles(await files())).toMatchObject(WORDS)
  })

  test('half of one is refused', async () => {
    await expect(readLexiconFiles([space.file('positive.txt', 'gain')])).rejects.toThrow(
      /no negative words/,
    )
    await expect(readLexiconFiles([space.file('words.txt', 'gain')])).rejects.toThrow(
      /no word list was found/,
    )
  })

  // One of Henry's 105 positive words is listed twice.
  test.runIf(hasRealData).each([
    [['LoughranMcDonald_SentimentWordLists_2018.xlsx'], [354, 2355, 297]],
    [['ifdp1203-appendix.xlsx'], [96, 295, 0]],
    [
      ['henry2008-positivity.txt', 'henry2008-negativity.txt'],
      [104, 85, 0],
    ],
  ])('%s has its published size', async (files, sizes) => {
    const { positive, negative, uncertainty } = await readLexiconFiles(
      files.map((file) => realData(`lexicons/${file}`)),
    )
    expect([positive.length, negative.length, uncertainty.length]).toEqual(sizes)
  })
})

test('features span the months that have them all, and a gap repeats the past', async () => {
  const file = space.file(
    'f.csv',
    'month,b,a\n2000-01,,1\n2000-02,5,2\n2000-03,6,\n2000-04,7,4\n2000-05,,5\n',
  )
  expect(await readFeatureFiles([file])).toEqual({
    names: ['a', 'b'],
    first: 2000 * 12 + 1,
    omissions: [],
    rows: [
      [2, 5],
      [2, 6],
      [4, 7],
    ],
  })
  await expect(readFeatureFiles([space.file('q.csv', 'date,a\n2000Q1,1\n')])).rejects.toThrow(
    /must be monthly/,
  )
})
