import type { Observations } from '../project/series'
import { quarterName, quarterOf } from '../stats/periods'
import {
  ambiguousDate,
  DATE_ORDERS,
  readDate,
  unreadableDate,
  type DateOrder,
  type DateReadings,
} from './dates'
import { decimalMarkOf, isMissing, readNumber } from './numbers'
import { columnKey, openTable, type TableRow } from './table'
import { FileError } from './text-file'

const DATE_COLUMNS = ['sasdate', 'date', 'observationdate', 'period', 'quarter', 'month', 'time']
// FRED-QD and FRED-MD put these under the header.
const CODE_ROWS = ['factors', 'transform']
const MAX_CELLS = 5_000_000

/** Quarterly or monthly series, one a column, as in FRED-QD. */
export async function readSeriesFile(
  path: string,
  order?: DateOrder,
): Promise<Map<string, Observations>> {
  const table = await openTable(path, DATE_COLUMNS)
  const { header } = table
  const dateColumn = header.findIndex((name) => DATE_COLUMNS.includes(columnKey(name)))
  const rows: TableRow[] = []
  for await (const row of table.rows()) {
    const date = row.cells[dateColumn] ?? ''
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

  const columns = [...header.keys()].filter((column) => column !== dateColumn && header[column])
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

const QUARTER = /^(?:(\d{4})[-\s:]?Q([1-4])|Q([1-4])[-\s]?(\d{4}))$/i

/** A date, or the first day of a quarter (1986Q2) or a month (1986-04, Apr 1986). */
function readPeriod(written: string): DateReadings {
  const quarter = QUARTER.exec(written)
  if (quarter)
    return readDate(`${quarter[1] ?? quarter[4]}-${3 * Number(quarter[2] ?? quarter[3]) - 2}-1`)
  const month = /^(\d{4})[-/M](\d\d?)$/i.exec(written)
  if (month) return readDate(`${month[1]}-${month[2]}-1`)
  return readDate(/^\p{L}+[-\s]\d{4}$/u.test(written) ? `1 ${written}` : written)
}

function periodsOf(
  path: string,
  rows: TableRow[],
  column: number,
  givenOrder?: DateOrder,
): string[] {
  const written = rows.map(({ cells }) => cells[column] ?? '')
  const readings = written.map(readPeriod)
  const unreadable = readings.findIndex((reading) => !Object.values(reading).some(Boolean))
  if (unreadable >= 0)
    throw new FileError(path, rows[unreadable].row, unreadableDate(written[unreadable]))
  const monthsUnder = (order: DateOrder) => readings.map((reading) => reading[order]?.slice(0, 7))
  // Read the wrong way round, 3/1/1959 and 6/1/1959 fall in one month.
  const [dayFirst, monthFirst] = DATE_ORDERS.map((order) => {
    return new Set(monthsUnder(order).filter(Boolean)).size
  })
  const doubtful = readings.findIndex((reading) => reading['day-first'] !== reading['month-first'])
  if (!givenOrder && dayFirst === monthFirst && doubtful >= 0) {
    throw new FileError(path, rows[doubtful].row, ambiguousDate(written[doubtful]))
  }

  const months = monthsUnder(
    givenOrder ?? (dayFirst > monthFirst ? 'day-first' : 'month-first'),
  ).map((month, t) => {
    if (!month) throw new FileError(path, rows[t].row, unreadableDate(written[t]))
    return month
  })
  const seen = new Set<string>()
  months.forEach((month, t) => {
    if (seen.has(month)) {
      throw new FileError(
        path,
        rows[t].row,
        `${written[t]} is in a period that an earlier row has. Series must be monthly or quarterly, with one row a period.`,
      )
    }
    seen.add(month)
  })

  const placesInYear = new Set(months.map((month) => Number(month.slice(5))))
  if (placesInYear.size === 1 && !written.every((period) => QUARTER.test(period))) {
    throw new FileError(
      path,
      undefined,
      'the dates do not show whether the series are monthly or quarterly. Include more periods, or write quarters like 1986Q2.',
    )
  }
  const isQuarterly = new Set([...placesInYear].map((month) => month % 3)).size === 1
  return isQuarterly ? months.map((month) => quarterName(quarterOf(month))) : months
}
