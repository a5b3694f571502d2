import { groups } from 'd3-array'
import type { Observations } from '../../project/series'
import type { DateOrder } from '../dates'
import { FileError, quoted, type Omission } from '../file-error'
import { decimalMarkOf, isFlagged, isMissing, readNumber, type DecimalMark } from '../numbers'
import type { Source } from '../source'
import {
  cellsOf,
  columnKey,
  DELIMITERS,
  filledRows,
  noTable,
  openingLines,
  readRows,
  type TableRow,
} from '../table'
import { isWorkbook, readWorkbook } from '../workbook'
import { toMonths, type Aggregate } from './daily'
import type { Entry, LeaveOut } from './columns'
import { findLayout, type Layout } from './layouts'
import { frequencyOf, periodName, readPeriods, type Dated, type Frequency } from './periods'

export interface SeriesOptions {
  dateOrder?: DateOrder
  columns?: { date?: string }
  sheet?: string
  decimal?: DecimalMark
  aggregate?: Aggregate
}

export interface Series {
  name: string
  /** In the file. Daily values have been made monthly. */
  frequency: Frequency
  values: Observations
}

export interface SeriesSheet extends Pick<Layout, 'kind' | 'header' | 'dateColumn'> {
  sheet: string
  dateOrder?: DateOrder
  flagged: number
  series: Series[]
}

const LEAST_EVIDENCE = 4
const MAX_CELLS = 5_000_000

/** The series of a delimited file or of each sheet of a workbook, and all that was left out. */
export async function readSeriesFile(
  source: Source,
  options: SeriesOptions,
): Promise<{ sheets: SeriesSheet[]; omissions: Omission[] }> {
  const grids = isWorkbook(source)
    ? (await readWorkbook(source, options.sheet)).map(({ name, rows }) => ({
        name,
        rows: filledRows(rows),
      }))
    : [{ name: '', rows: await delimitedRows(source) }]
  const sheets: SeriesSheet[] = []
  const omissions: Omission[] = []
  for (const { name, rows } of grids) {
    const place = {
      ...source,
      name: grids.length > 1 ? `${source.name}, sheet ${name}` : source.name,
    }
    const own: Omission[] = []
    const omit: LeaveOut = (reason, row) => own.push({ file: place.name, row, reason })
    try {
      const sheet = readSheet(place, rows, options, omit)
      const earlier = new Set(
        sheets.flatMap(({ series }) => series.map(({ name }) => name.toLowerCase())),
      )
      const series = sheet?.series.filter(({ name }) => !earlier.has(name.toLowerCase())) ?? []
      if (!sheet) omit('it has no table of months or quarters.')
      else if (series.length < sheet.series.length)
        omit(`${sheet.series.length - series.length} of its series are on an earlier sheet too.`)
      if (sheet && series.length) sheets.push({ ...sheet, sheet: name, series })
      omissions.push(...own)
    } catch (error) {
      // The first table is what the user came for. Later sheets often hold someone's workings.
      if (!(error instanceof FileError) || sheets.length === 0) throw error
      omissions.push({
        file: place.name,
        reason: `all of it, because of a fault${error.message.slice(place.name.length).replace(/^,/, ' in')}`,
      })
    }
  }
  if (sheets.length === 0)
    throw noTable(
      source,
      'periods such as 2020Q1 or 2020-03, down a column or along a row,',
      grids.flatMap(({ rows }) => rows[0]?.cells ?? []).join(', '),
    )
  return { sheets, omissions }
}

async function delimitedRows(source: Source): Promise<TableRow[]> {
  const lines = (await openingLines(source)).filter((line) => line.trim())
  // Commas come last, since they also mark decimals and join Eurostat's codes.
  const splits = (delimiter: string) =>
    lines.filter((line) => line.includes(delimiter) && cellsOf(line, delimiter).length > 1).length
  const delimiter = DELIMITERS.find(
    (one) => one === ',' || splits(one) >= Math.max(2, splits(',') / 2),
  )!
  const rows: TableRow[] = []
  let cells = 0
  for await (const row of readRows(source, delimiter)) {
    rows.push(row)
    if ((cells += row.cells.length) > MAX_CELLS)
      throw new FileError(
        source,
        undefined,
        'the table has over 5 million cells. Keep only the series you need.',
      )
  }
  return rows
}

/** The ECB ends a long title with the series' key. Settings list names between commas and colons. */
const plainName = (name: string) =>
  /\((\w+(?:\.\w+){2,})\)$/.exec(name)?.[1] ?? name.replace(/[,:]?\s+/g, ' ').replace(/[,:]/g, '.')

function readSheet(source: Source, rows: TableRow[], options: SeriesOptions, omit: LeaveOut) {
  const layout = findLayout(source, rows, omit, options.columns?.date)
  if (!layout) return undefined
  const entries = layout.series.flatMap((one) => one.entries)
  const filled = entries.map(({ cell }) => cell).filter((cell) => !isMissing(cell))
  if (filled.length === 0) throw new FileError(source, undefined, 'the file holds no values.')
  const firstRows = new Map<string, number>()
  for (const { period, row } of entries) if (!firstRows.has(period)) firstRows.set(period, row)
  const { dates, order } = readPeriods(source, firstRows, options.dateOrder)
  const mark = options.decimal ?? decimalMarkOf(filled)

  const names = new Set<string>()
  const incomplete = new Set<string>()
  const series = layout.series
    .flatMap(({ name: written, entries }) => {
      const name = plainName(written)
      if (!name) throw new FileError(source, entries[0].row, 'the series has no name.')
      if (names.has(name.toLowerCase()))
        throw new FileError(
          source,
          undefined,
          `two series are named ${name}. Rename or remove one.`,
        )
      names.add(name.toLowerCase())
      // One name may have both quarters and months, as in an exported table of series.
      return groups(entries, ({ period }) => dates.get(period)!.unit === 'quarter').flatMap(
        ([, some]) => {
          const one = readOne(source, name, some, dates, mark)
          if (one.frequency !== 'daily' || one.values.size === 0) return one
          if (columnKey(name) === 'mktrf')
            throw new FileError(
              source,
              undefined,
              'these returns are daily or weekly. Import the monthly file.',
            )
          const monthly = toMonths(one.values, options.aggregate ?? 'mean')
          monthly.incomplete.forEach((month) => incomplete.add(month))
          return { ...one, values: monthly.months }
        },
      )
    })
    .filter(({ values }) => values.size > 0)
  const partial = [...incomplete].sort().join(', ')
  if (series.length === 0)
    throw new FileError(
      source,
      undefined,
      partial ? 'the days cover no whole month.' : 'the file holds no values.',
    )
  if (partial) omit(`the days cover only part of ${partial}.`)
  return { ...layout, series, dateOrder: order, flagged: filled.filter(isFlagged).length }
}

function readOne(
  source: Source,
  name: string,
  entries: Entry[],
  dates: Map<string, Dated>,
  mark?: DecimalMark,
): Series {
  // A quarterly series in a monthly table has values in every third row only.
  const datesOf = (some: Entry[]) => some.map(({ period }) => dates.get(period)!)
  const valued = entries.filter(({ cell }) => !isMissing(cell))
  const frequency =
    (valued.length >= LEAST_EVIDENCE && frequencyOf(datesOf(valued))) ||
    frequencyOf(datesOf(entries))
  if (!frequency) {
    throw new FileError(
      source,
      undefined,
      'yearly series are not used, and the dates do not show whether the series are monthly or quarterly. Include more periods, or write them like 1986-04 or 1986Q2.',
    )
  }
  const values: Observations = new Map()

  for (const { row, period: written, cell } of valued) {
    const fault = (problem: string) => new FileError(source, row, problem)
    const period = periodName(dates.get(written)!.date, frequency)
    if (values.has(period))
      throw fault(
        `${written} is in a period that an earlier row has, under ${name}. Keep one of the two, or add a column that tells them apart.`,
      )
    const value = readNumber(cell, mark ?? '.')
    if (!Number.isFinite(value))
      throw fault(`${quoted(cell)} under ${name} is not a number. Correct it or leave it empty.`)
    if (!mark && cell.includes(','))
      throw fault(
        `the comma in "${cell}" could mark decimals or thousands. Give the decimal mark (--decimal , or .), or write numbers like 1234.5.`,
      )
    values.set(period, value)
  }
  return { name, frequency, values }
}
