import { quarterName, quarterOf } from '../stats/periods'
import {
  ambiguousDate,
  DATE_ORDERS,
  readDate,
  unreadableDate,
  type DateOrder,
  type DateReadings,
} from './dates'
import type { TableRow } from './table'
import { FileError } from './text-file'

const QUARTER = /^(?:(\d{4})[-\s:]?Q([1-4])|Q([1-4])[-\s]?(\d{4}))$/i

/** A date, or the first day of a quarter (1986Q2) or a month (1986-04, 198604, Apr 1986). */
export function readPeriod(written: string): DateReadings {
  const quarter = QUARTER.exec(written)
  if (quarter)
    return readDate(`${quarter[1] ?? quarter[4]}-${3 * Number(quarter[2] ?? quarter[3]) - 2}-1`)
  return readMonth(written) ?? readDate(written)
}

function readMonth(written: string): DateReadings | undefined {
  const month = /^(\d{4})[-/M](\d\d?)$/i.exec(written) ?? /^(\d{4})(\d\d)(?:\.0)?$/.exec(written)
  if (month) return readDate(`${month[1]}-${month[2]}-1`)
  return /^\p{L}+[-\s]\d{4}$/u.test(written) ? readDate(`1 ${written}`) : undefined
}

/** Each row's period, as a quarter if all are three months apart and as a month otherwise. */
export function periodsOf(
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
    const months = monthsUnder(order)
    return months.every(Boolean) ? new Set(months).size : 0
  })
  const doubtful = readings.findIndex((reading) => reading['day-first'] !== reading['month-first'])
  if (!givenOrder && dayFirst > 0 && dayFirst === monthFirst && doubtful >= 0) {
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
        `${written[t]} is in a period that an earlier row has. Series must be monthly or quarterly, not daily, with one row a period.`,
      )
    }
    seen.add(month)
  })

  if (written.length === 1 && readMonth(written[0])) return months
  const placesInYear = new Set(months.map((month) => Number(month.slice(5))))
  if (placesInYear.size === 1 && !written.every((period) => QUARTER.test(period))) {
    throw new FileError(
      path,
      undefined,
      'the dates do not show whether the series are monthly or quarterly. Include more periods, or write them like 1986-04 or 1986Q2.',
    )
  }
  const isQuarterly = new Set([...placesInYear].map((month) => month % 3)).size === 1
  return isQuarterly ? months.map((month) => quarterName(quarterOf(month))) : months
}
