import { quarterName, quarterOf } from '../../stats/periods'
import {
  ambiguousDate,
  DATE_ORDERS,
  readDate,
  unreadableDate,
  type DateOrder,
  type DateReadings,
} from '../dates'
import { FileError } from '../file-error'
import type { Source } from '../source'

// K is for "kvartal", and T for "trimestre".
const QUARTER = /^(?:(\d{4})[-\s:/]?[QKT]0?([1-4])|[QKT]([1-4])[-\s/]?(\d{4}))$/i
const NUMBERED_MONTH =
  /^(\d{4})(?:[-/]|[-\s]?M)(\d\d?)$|^(\d{4})(\d\d)(?:\.0)?$|^(\d\d?)[/](\d{4})$/i
const NAMED_MONTH = /^(?:(\p{L}+)\.?[-\s](\d{4})|(\d{4})[-\s](\p{L}{3,}))$/u

export const isYear = (written: string) => /^(1[7-9]|20)\d\d$/.test(written)

type Period = { unit: 'quarter' | 'month' | 'day'; readings: DateReadings }

/** A date, or the first day of a quarter (1986Q2) or a month (1986-04, 1986M04, 198604, Apr 1986). */
function readPeriod(cell: string): Period {
  // The World Bank repeats each period in brackets.
  const written = cell.replace(/ \[\w+\]$/, '')
  const quarter = QUARTER.exec(written)
  if (quarter) {
    const month = 3 * Number(quarter[2] ?? quarter[3]) - 2
    return { unit: 'quarter', readings: readDate(`${quarter[1] ?? quarter[4]}-${month}-1`) }
  }
  const [numbered, named] = [NUMBERED_MONTH.exec(written), NAMED_MONTH.exec(written)]
  const first = numbered
    ? `${numbered[1] ?? numbered[3] ?? numbered[6]}-${numbered[2] ?? numbered[4] ?? numbered[5]}-1`
    : named && `1 ${named[1] ?? named[4]} ${named[2] ?? named[3]}`
  return { unit: first ? 'month' : 'day', readings: readDate(first ?? written) }
}

export const isPeriod = (written = '') =>
  /\d{4}/.test(written) && Object.values(readPeriod(written).readings).some(Boolean)

export interface Dated {
  unit: Period['unit']
  date: string
}

/** What each of a table's periods stands for, and the order of day and month if that mattered. */
export function readPeriods(
  source: Source,
  rows: Map<string, number>,
  given?: DateOrder,
): { dates: Map<string, Dated>; order?: DateOrder } {
  const periods = [...rows].map(([written, row]) => ({ written, row, ...readPeriod(written) }))
  const doubtful = periods.find(({ readings }) => readings['day-first'] !== readings['month-first'])
  const under = (order: DateOrder) => periods.map(({ readings }) => readings[order])
  const possible = DATE_ORDERS.filter((order) =>
    periods.every(({ readings }) => readings[order] || !Object.values(readings).some(Boolean)),
  )
  // Firsts of the month over several years are not the first days of each January.
  const firsts = possible.filter(
    (order) =>
      under(order).every((date) => !date || date.endsWith('-01')) &&
      new Set(under(order).map((date) => date?.slice(0, 4))).size > 1,
  )
  const order = given ?? (possible.length < 2 ? (possible[0] ?? 'month-first') : firsts[0])
  if (doubtful && !order) throw new FileError(source, doubtful.row, ambiguousDate(doubtful.written))

  const dates = periods.map(({ written, row, unit, readings }) => {
    const date = readings[order ?? 'day-first']
    if (!date) throw new FileError(source, row, unreadableDate(written))
    return [written, { unit, date }] as const
  })
  return { dates: new Map(dates), order: doubtful && order }
}

export type Frequency = 'quarterly' | 'monthly' | 'daily'

/** Weekly counts as daily. Undefined if the dates are a year apart. */
export function frequencyOf(periods: Dated[]): Frequency | undefined {
  if (periods.every(({ unit }) => unit === 'quarter')) return 'quarterly'
  const months = new Set(periods.map(({ date }) => date.slice(0, 7)))
  // One stray date among months is a mistake, and does not make a series daily.
  if (new Set(periods.map(({ date }) => date)).size > 1.5 * months.size) return 'daily'
  if (periods.length === 1 && periods[0].unit === 'month') return 'monthly'
  const placesInYear = new Set([...months].map((month) => Number(month.slice(5))))
  if (placesInYear.size === 1) return undefined
  return new Set([...placesInYear].map((month) => month % 3)).size === 1 ? 'quarterly' : 'monthly'
}

export const periodName = (date: string, frequency: Frequency) =>
  ({ quarterly: quarterName(quarterOf(date)), monthly: date.slice(0, 7), daily: date })[frequency]
