import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hasRealData, importFile, realData, table, workspace } from '../support/desk'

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
const add = (engine, content, options) =>
  importFile(engine, 'series', space.file('s.csv', content), options)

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
    ['Norwegian and British quarters', dated('1999K3', '1999 Q4', '2000k1')],
    ['a date column of any name', FRED.replace('sasdate', 'when')],
    ['flags', FRED.replace('1260', '1260 p').replace('1234.5,', '1234.5,: c')],
    ['UTF-16', Buffer.from(`\ufeff${FRED.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'periods across',
      'Table 1\nseries;1999Q3;1999Q4;2000Q1\nGDPC1;1234,5;1250,25;1260\nCPIAUCSL;..;-0,5;2\n',
    ],
    ['a value in each row', `series,period,value\n${VALUES.toReversed().join('\n')}`],
    [
      'years and quarters apart',
      'Year,Quarter,GDPC1,CPIAUCSL\n2000,1,1260,2\n1999,4,1250.25,-0.5\n1999,3,1234.5,',
    ],
    [
      'rows of metadata, and years before the quarters',
      'Title,Output,Prices\nCDID,GDPC1,CPIAUCSL\nRelease date,23-12-2024,23-12-2024\n1999,5000,1\n1999 Q3,1234.5,\n1999 Q4,1250.25,-0.5\n2000 Q1,1260,2',
    ],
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
    '1 value added. 1 value was revised in 1 series, most of all X in 2000Q3, from 3 to 3.1.',
  )
  expect((await values(engine)).map((row) => row[2])).toEqual([1, 2, 3.1, 4])
  expect((await add(engine, 'date,X\n2000Q2,20\n2000Q3,31\n2000Q4,40\n'))[0]).toMatch(
    /1 value that this vintage lacks/,
  )
  expect((await values(engine)).map((row) => row[2])).toEqual([20, 31, 40])
})

test.each([
  [
    'tables side by side',
    'date,A,,date,B\n2019Q1,1,,2018-01,3\n2019Q2,2,,2018-02,4\n,,,2018-03,5',
    'A 2019Q1 1, A 2019Q2 2, B 2018-01 3, B 2018-02 4, B 2018-03 5',
  ],
  [
    'a column of release dates',
    'date,released,A\n2019Q1,2019-04-26,1\n2019Q2,2019-07-26,2',
    'A 2019Q1 1, A 2019Q2 2',
  ],
  [
    'labels that never vary',
    'country,variable,date,value\nUS,gdp,2019Q1,1\nUK,gdp,2019Q1,2',
    'UK.gdp 2019Q1 2, US.gdp 2019Q1 1',
  ],
  ['a lone column named value', 'date,value\n2019Q1,(1.5)', 's 2019Q1 -1.5'],
  [
    'a column of flags',
    'LOCATION,TIME,Value,Flag Codes\nUSA,2019-Q1,1,\nusa,2019-Q2,2,P',
    'USA 2019Q1 1, USA 2019Q2 2',
  ],
  [
    'a panel',
    'country,date,A,B\nUS,2019Q1,1,2\nUK,2019Q1,3,4',
    'UK.A 2019Q1 3, UK.B 2019Q1 4, US.A 2019Q1 1, US.B 2019Q1 2',
  ],
  [
    'two rows of header, and one of units',
    ',US,,UK,\ndate,A,B,A,B\n,bn,%,bn,%\n2019Q1,1,2,3,4',
    'UK.A 2019Q1 3, UK.B 2019Q1 4, US.A 2019Q1 1, US.B 2019Q1 2',
  ],
  [
    'years down and quarters across',
    'Year,Q1,Q2,Q3,Q4,Annual\n2019,1,2,3,,9',
    's 2019Q1 1, s 2019Q2 2, s 2019Q3 3',
  ],
  [
    'years over quarters',
    ',2019,,2020,\n,Q3,Q4,Q1,Q2\nA,1,2,3,',
    'A 2019Q3 1, A 2019Q4 2, A 2020Q1 3',
  ],
  [
    'the BLS’s periods',
    'Series ID,Year,Period,Value\nU,2019,M12,1\nU,2019,M13,9\nU,2020,M01,2',
    'U 2019-12 1, U 2020-01 2',
  ],
  [
    'the World Bank’s periods',
    'Code,2019Q1 [YR2019Q1],2019Q2 [YR2019Q2]\nA,1,2',
    'A 2019Q1 1, A 2019Q2 2',
  ],
  [
    'quarters in a table of months',
    `date,A\n${Array.from({ length: 12 }, (_, m) => `2019-${m + 1}-01,${m % 3 ? '' : m}`).join('\n')}`,
    'A 2019Q1 0, A 2019Q2 3, A 2019Q3 6, A 2019Q4 9',
  ],
])('%s', async (_, content, expected) => {
  const engine = await space.project()
  await add(engine, content)
  expect((await values(engine)).map((row) => row.join(' ')).join(', ')).toBe(expected)
})

test('a short file on another base year is not spliced on', async () => {
  const engine = await space.project()
  await add(engine, 'date,X\n2019Q1,100\n2019Q2,101\n2019Q3,102\n2019Q4,103\n2020Q1,104')
  await expect(add(engine, 'date,X\n2019Q4,203\n2020Q1,204\n2020Q2,205')).rejects.toThrow(
    'another base year',
  )
})

const weekdays = (first, days) =>
  Array.from({ length: days }, (_, i) => new Date(Date.parse(first) + i * 86_400_000))
    .filter((date) => date.getUTCDay() % 6)
    .map((date) => date.toISOString().slice(0, 10))

test('days make a month by their mean, last value or sum', async () => {
  // February 2021's weekdays are the 1st to the 5th and the same of three more weeks: 20 that add to 270.
  const content = `date,X\n${weekdays('2021-01-20', 45)
    .map((day) => `${day},${Number(day.slice(8))}`)
    .join('\n')}`
  for (const [aggregate, value] of Object.entries({ mean: 13.5, last: 26, sum: 270 })) {
    const engine = await space.project()
    expect((await add(engine, content, { aggregate }))[1]).toMatch('only part of 2021-01, 2021-03')
    expect(await values(engine)).toEqual([['X', '2021-02', value]])
  }
})

test('a month is kept exactly when all of its weekdays are there', async () => {
  const calendar = weekdays('2019-12-01', 500)
  const property = fc.asyncProperty(
    fc.integer({ min: 30, max: 80 }),
    fc.integer({ min: 100, max: 180 }),
    fc.nat(60),
    async (start, length, gap) => {
      const days = calendar
        .slice(start, start + length)
        .toSpliced(20 + gap, gap % 2 ? 6 + (gap % 9) : 0)
      const engine = await space.project()
      await add(engine, `date,X\n${days.map((day) => `${day},1`).join('\n')}`)
      const isWhole = (month) =>
        calendar.filter((day) => day.startsWith(month)).every((day) => days.includes(day))
      expect((await values(engine)).map((row) => row[1])).toEqual(
        [...new Set(days.map((day) => day.slice(0, 7)))].filter(isWhole),
      )
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 25 })
})

test('roles are given with the import, and the units of returns follow from their size', async () => {
  const engine = await space.project()
  const report = await add(engine, 'date,OSEBX,BNP\n2000-01,2.5,13.1\n2000-02,-4,13.2\n', {
    roles: { market: 'osebx', gdp: 'BNP' },
    logs: ['BNP'],
  })
  expect(report.at(-1)).toMatch(/macro.gdp=BNP .*premium.market=osebx .*premium.units=percent/)
  expect(await engine.query('settings')).toContainEqual(
    expect.objectContaining({ key: 'macro.logs', value: 'BNP' }),
  )
  await expect(add(engine, FRED, { roles: { gdp: 'GDP' } })).rejects.toThrow('no series named GDP')
})

// Each count and value was read off the file itself.
test.runIf(hasRealData).each([
  ['statistics-offices/norges-bank-IR.csv', 1, ['KPRA.SD.R', '2023-09', 4.07]],
  ['statistics-offices/ssb-kpi_1991_2023.csv', 1, ['Konsumprisindeks(2015=100)', '1991-02', 61.2]],
  ['statistics-offices/estat_irt_lt_mcby_m.tsv', 30, ['M.MCBY.UK', '1984-01', 10.77]],
  ['statistics-offices/ons-ABMI.csv', 1, ['ABMI', '1955Q2', 134924]],
  ['statistics-offices/norway-panel.csv', 29, ['dy_obs_level', '2001Q1', 13.26441140035708]],
  [
    'statistics-offices/ecb-household-loans.csv',
    undefined,
    ['QSA.Q.N.BE.W0.S1M.S1.N.L.LE.F4.T._Z.XDC_R_B1GQ_CY._T.S.V.N._T', '2025Q1', 56.57],
  ],
  [
    'series/US_Policy_Uncertainty_Data.xlsx',
    5,
    ['News_Based_Policy_Uncert_Index', '2025-11', 311.6625430053347],
  ],
  ['series/GDPC1.xlsx', 1, ['GDPC1', '1980Q2', 7190.289]],
  // pandas gives this mean of September's 20 days.
  ['series/DCOILWTICO-excel-resaved.csv', 1, ['DCOILWTICO', '2024-09', expect.closeTo(70.236, 9)]],
])('%s imports', async (file, count, value) => {
  const engine = await space.project()
  await importFile(engine, 'series', realData(file))
  expect(
    (await values(engine)).find(([name, period]) => name === value[0] && period === value[1]),
  ).toEqual(value)
  if (count) expect((await engine.query('status')).series).toBe(count)
})

test.each([
  ['name,X\nfirst,1\n', /no header with periods such as/],
  ['date,X\n1999,1\n2000,2\n', /the series are yearly/],
  [FRED.replace(/,2\n$/, ''), /row 6: it has 2 cells.*whole/],
  ['date,X\n1/2/2020,1\n1/3/2020,2\n1/6/2020,3\n', /could have the day or the month first/],
  [FRED.replace('12/1/1999', 'late 1999'), /row 5: "late 1999" cannot be read as a date/],
  [FRED.replace('1260', '12x0'), /row 6: "12x0" under GDPC1 is not a number/],
  [`${FRED}12/1/1999,1,1`, /row 7: .* an earlier row has/],
  [FRED.replace('CPIAUCSL', 'gdpc1'), /two series are named/],
  [
    'date;X\n2000Q1;1,234\n2000Q2;1,250\n',
    /row 2: the comma in "1,234" could mark decimals or thousands/,
  ],
  [
    'date,X\n2000-01-01,1\n2001-01-01,2\n',
    /do not show whether the series are monthly or quarterly/,
  ],
  ['date,X\n1/2/2000,1\n1/3/2000,2\n1/28/2000,3\n', /the days cover no whole month/],
  ['<html><body>Not found</body></html>', /a web page, not a table/],
])('bad input %# names its cause and changes nothing', async (content, message) => {
  const engine = await space.project()
  await expect(add(engine, content)).rejects.toThrow(message)
  expect(await values(engine)).toEqual([])
})
