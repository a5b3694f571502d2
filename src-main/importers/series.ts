import type { Observations } from '../project/series'
import type { DateOrder } from './dates'
import { decimalMarkOf, isMissing, readNumber } from './numbers'
import { periodsOf, readPeriod } from './periods'
import { columnKey, openTable, withDateColumn, type TableRow } from './table'
import { FileError } from './text-file'

const DATE_COLUMNS = [
  'sasdate',
  'date',
  'observationdate',
  'period',
  'quarter',
  'month',
  'time',
  'yyyymm',
]
const DATED = withDateColumn(DATE_COLUMNS)
// Ken French, R and pandas leave the column of dates unnamed.
const startsUnnamed = (keys: string[]) =>
  keys[0] === '' && keys.length > 2 && keys.slice(1).every((key) => /\p{L}/u.test(key))
// FRED-QD and FRED-MD put these under the header.
const CODE_ROWS = ['factors', 'transform']
const MAX_CELLS = 5_000_000

/** Quarterly or monthly series, one a column, as in FRED-QD. */
export async function readSeriesFile(
  path: string,
  order?: DateOrder,
): Promise<Map<string, Observations>> {
  const table = await openTable(path, {
    ...DATED,
    matches: (keys) => DATED.matches(keys) || startsUnnamed(keys) || keys.includes('mktrf'),
  })
  const { header } = table
  const keys = header.map(columnKey)
  const dateColumn = keys.findIndex((key) =>
    DATED.matches(keys) ? DATE_COLUMNS.includes(key) : key === '',
  )
  const rows: TableRow[] = []
  for await (const row of table.rows()) {
    const date = row.cells[dateColumn] ?? ''
    if (/^annual factors/i.test(date)) break
    const isNote =
      row.cells.filter(Boolean).length === 1 &&
      /^\p{L}{4}/u.test(date) &&
      !readPeriod(date)['day-first']
    if (!isNote && !CODE_ROWS.includes(columnKey(date))) rows.push(row)
    if (rows.length * header.length > MAX_CELLS) {
      throw new FileError(
        path,
        undefined,
        'the table has over 5 million cells. Keep only the series you need.',
      )
    }
  }
  const periods = periodsOf(path, rows, dateColumn, order)

  // A column without a single digit holds remarks, not a series.
  const columns = [...header.keys()].filter(
    (column) =>
      column !== dateColumn &&
      header[column] &&
      rows.some(({ cells }) => /\d/.test(cells[column] ?? '')),
  )
  const filled = rows
    .flatMap(({ cells }) => columns.map((column) => cells[column] ?? ''))
    .filter((cell) => !isMissing(cell))
  if (filled.length === 0) throw new FileError(path, undefined, 'the file holds no values.')
  const mark = decimalMarkOf(filled)

  const series = new Map<string, Observations>()
  for (const column of columns) {
    const name = header[column]
    if (header.findIndex((other) => other.toLowerCase() === name.toLowerCase()) !== column) {
      throw new FileError(path, undefined, `two columns are named ${name}. Rename or remove one.`)
    }
    const values: Observations = new Map()
    rows.forEach(({ row, cells }, t) => {
      const cell = cells[column] ?? ''
      if (isMissing(cell)) return
      const value = readNumber(cell, mark ?? '.')
      if (!Number.isFinite(value)) {
        throw new FileError(
          path,
          row,
          `"${cell.slice(0, 40)}" under ${name} is not a number. Correct it or leave it empty.`,
        )
      }
      if (!mark && cell.includes(',')) {
        throw new FileError(
          path,
          row,
          `the comma in "${cell}" could mark decimals or thousands. Write numbers like 1234.5.`,
        )
      }
      values.set(periods[t], value)
    })
    if (values.size > 0) series.set(name, values)
  }
  return series
}
