import { describe, expect, test } from 'vitest'
import { importFile, table, workspace } from '../support/desk'

const space = workspace()
const FRED = `sasdate,GDPC1,CPIAUCSL
factors,0,1
transform,5,6
9/1/1999,1234.5,
12/1/1999,1250.25,-0.5
3/1/2000,1260,2
`
const VALUES = [
  ['CPIAUCSL', '1999Q4', -0.5],
  ['CPIAUCSL', '2000Q1', 2],
  ['GDPC1', '1999Q3', 1234.5],
  ['GDPC1', '1999Q4', 1250.25],
  ['GDPC1', '2000Q1', 1260],
]
const dated = (...dates) => FRED.replace(/^\d+\/1\/\d+/gm, () => dates.shift())
const values = async (engine) => (await table(engine, 'series')).map(Object.values)
const add = (engine, content) => importFile(engine, 'series', space.file('s.csv', content))

describe('a file as people save it gives the clean file’s series', () => {
  test.each([
    ['FRED-QD', FRED],
    ['semicolons and decimal commas', FRED.replaceAll(',', ';').replaceAll('.', ',')],
    ['thousands separators', FRED.replace('1234.5', '"1,234.5"').replace('1260', '"1,260"')],
    ['a title, empty rows and a note', `FRED-QD,,\n,,\n${FRED},,\nSource: somewhere,,\n`],
    [
      'a column of remarks',
      FRED.replace('CPIAUCSL', 'CPIAUCSL,Remarks').replace('-0.5', '-0.5,checked'),
    ],
    ['marks for missing values', FRED.replace('1234.5,', '1234.5,#N/A')],
    ['day-first dates', dated('01/09/1999', '01/12/1999', '01/03/2000')],
    ['quarters by their first day', dated('1999-07-01', '1999-10-01', '2000-01-01')],
    ['quarters by name', dated('1999Q3', '1999-q4', 'Q1 2000')],
  ])('%s', async (_, content) => {
    const engine = await space.project()
    await add(engine, content)
    expect(await values(engine)).toEqual(VALUES)
  })
})

test('FRED’s names get their roles in any case, and importing twice adds nothing', async () => {
  const engine = await space.project()
  expect((await add(engine, FRED.toLowerCase()))[1]).toMatch(
    /macro\.gdp=GDPC1 +macro\.prices=CPIAUCSL/,
  )
  expect((await add(engine, FRED))[0]).toBe('s.csv: 2 series read, 0 values added.')
  expect(await values(engine)).toHaveLength(VALUES.length)
})

test('months stay months', async () => {
  const engine = await space.project()
  await add(engine, 'DATE,U\n2000-01-01,4\n2000-02-01,5\n')
  expect(await values(engine)).toEqual([
    ['U', '2000-01', 4],
    ['U', '2000-02', 5],
  ])
})

test('one new month can be added', async () => {
  const engine = await space.project()
  await add(engine, 'date,U\n2000-03,4\n')
  expect(await values(engine)).toEqual([['U', '2000-03', 4]])
})

test('a short update is merged, and another vintage is never spliced on', async () => {
  const engine = await space.project()
  await add(engine, 'date,X\n2000Q1,1\n2000Q2,2\n2000Q3,3\n')
  expect((await add(engine, 'date,X\n2000Q3,3.1\n2000Q4,4\n'))[0]).toMatch(
    /1 values added\. 1 values were revised/,
  )
  expect((await values(engine)).map((row) => row[2])).toEqual([1, 2, 3.1, 4])
  expect((await add(engine, 'date,X\n2000Q2,20\n2000Q3,31\n2000Q4,40\n'))[0]).toMatch(
    /1 values that this vintage lacks/,
  )
  expect((await values(engine)).map((row) => row[2])).toEqual([20, 31, 40])
})

test.each([
  [FRED.replace('sasdate', 'when'), /no header with a column named "date"/],
  [FRED.replace('12/1/1999', 'late 1999'), /row 5: "late 1999" cannot be read as a date/],
  [FRED.replace('1260', '12x0'), /row 6: "12x0" under GDPC1 is not a number/],
  [FRED.replace('3/1/2000', '12/1/1999'), /row 6: .* an earlier row has/],
  [FRED.replace('CPIAUCSL', 'gdpc1'), /two columns are named/],
  [
    'date;X\n2000Q1;1,234\n2000Q2;1,250\n',
    /row 2: the comma in "1,234" could mark decimals or thousands/,
  ],
  [
    'date,X\n2000-01-01,1\n2001-01-01,2\n',
    /do not show whether the series are monthly or quarterly/,
  ],
  ['date,X\n1/2/2000,1\n1/3/2000,2\n1/28/2000,3\n', /row 3: .* not daily/],
  ['<html><body>Not found</body></html>', /The file starts "<html>/],
])('bad input %# names its cause and changes nothing', async (content, message) => {
  const engine = await space.project()
  await expect(add(engine, content)).rejects.toThrow(message)
  expect(await values(engine)).toEqual([])
})
