import { greatest, groups, range } from 'd3-array'
import { monthNamed } from '../dates'
import { FileError, quoted } from '../file-error'
import { isMissing } from '../numbers'
import type { Source } from '../source'
import { columnKey, hasExtraCells, miscounted, type TableRow } from '../table'
import { isPeriod, isYear } from './periods'

// Finds the periods, names and values in a sheet, however it is laid out.

export interface Entry {
  row: number
  period: string
  cell: string
}

export interface Layout {
  kind: 'a series in each column' | 'a series in each row' | 'a value in each row'
  header: string[]
  dateColumn?: string
  series: { name: string; entries: Entry[] }[]
}

export type LeaveOut = (reason: string, row?: number) => void

const DATE_NAMES = [
  'timeperiod',
  'sasdate',
  'date',
  'observationdate',
  'period',
  'quarter',
  'month',
  'time',
  'yyyymm',
  'dato',
  'tid',
]
const VALUE_NAMES = ['obsvalue', 'value', 'verdi']
// Rows of codes that stand in for a header of long titles, as in the ONS's files.
const CODE_ROWS = ['cdid', 'seriesid', 'mnemonic']
// FRED-QD and FRED-MD put these under the header.
const TRANSFORM_ROWS = ['factors', 'transform']
// SDMX columns that describe a value and do not tell series apart.
const ATTRIBUTES =
  /^(freq|dataflow|structure.*|action|lastupdate|decimals|collection|obs.*|conf.*|unitmult|calc.*|timeformat|status|flags?|notes?|remarks?)$/
const SAMPLE = 120

/** Nothing if the sheet has no periods. */
export function findLayout(
  source: Source,
  sheet: TableRow[],
  omit: LeaveOut,
  dateColumn?: string,
): Layout | undefined {
  const rows = withJoinedPeriods(sheet)
  const sample = rows.slice(0, SAMPLE)
  const periodsIn = (cells: (string | undefined)[]) => cells.filter(isPeriod).length
  const across = sample.slice(0, 30).findIndex(({ cells }) => {
    const filled = cells.filter(Boolean)
    return !isPeriod(filled[0]) && periodsIn([...new Set(filled)]) >= Math.max(2, filled.length / 2)
  })
  const named = (keys: string[]) => {
    for (const { cells } of sample) {
      const own = cells.map(columnKey)
      const key = keys.find((one) => own.includes(one))
      if (key !== undefined && cells.filter(Boolean).length > 1) return own.indexOf(key)
    }
  }
  if (dateColumn) {
    const column = named([columnKey(dateColumn)])
    if (column === undefined)
      throw new FileError(source, undefined, `there is no column named ${dateColumn}.`)
    return downLayout(source, rows, column, omit)
  }
  // The ONS lists every year before the first quarter, so the end of the sheet counts too.
  const ends = [...sample, ...rows.slice(SAMPLE).slice(-SAMPLE)]
  const count = (column: number) => periodsIn(ends.map(({ cells }) => cells[column]))
  if (across >= 0 && count(0) < 2) return acrossLayout(rows.slice(across), omit)
  const known = named(DATE_NAMES)
  const width = Math.min(20, Math.max(0, ...sample.map(({ cells }) => cells.length)))
  const column = known ?? greatest(range(width), count)
  return column === undefined || (known === undefined && count(column) === 0)
    ? undefined
    : downLayout(source, rows, column, omit)
}

/** Makes one column of periods out of a Year column and a Month or a Quarter column. */
function withJoinedPeriods(rows: TableRow[]): TableRow[] {
  for (const [index, { cells }] of rows.slice(0, 30).entries()) {
    const keys = cells.map(columnKey)
    const year = keys.findIndex((key) => ['year', 'år'].includes(key))
    const part = keys.findIndex((key) => ['month', 'måned', 'quarter', 'kvartal'].includes(key))
    if (year < 0 || part < 0 || isPeriod(rows[index + 1]?.cells[part])) continue
    const letter = keys[part].startsWith('m') ? 'M' : 'Q'
    const joined = ({ [year]: first, [part]: second }: string[]) =>
      second ? `${first}${letter}${monthNamed(second) ?? second.replace(/^[MQK]/i, '')}` : first
    return rows.slice(index).map(({ row, cells }, i) => ({
      row,
      cells: [
        i === 0 ? 'period' : joined(cells),
        ...cells.filter((_, column) => column !== year && column !== part),
      ],
    }))
  }
  return rows
}

function acrossLayout([{ cells: header }, ...body]: TableRow[], omit: LeaveOut): Layout {
  const columns = [...header.keys()].filter((column) => isPeriod(header[column]))
  const labels = range(columns[0]).filter((column) => !isYear(header[column]))
  const others = header.filter(
    (name, column) => name && !columns.includes(column) && !labels.includes(column),
  )
  if (others.length)
    omit(`the columns ${others.slice(0, 5).join(', ')} are not months or quarters.`)
  const series = body.flatMap(({ row, cells }) => {
    const entries = columns.map((column) => ({
      row,
      period: header[column],
      cell: cells[column] ?? '',
    }))
    const name = labels
      .map((column) => cells[column])
      .filter(Boolean)
      .join('.')
    if (entries.some(({ cell }) => /\d/.test(cell))) return { name, entries }
    omit(`${quoted(name)} has no values.`, row)
    return []
  })
  return { kind: 'a series in each row', header: [], series }
}

function downLayout(
  source: Source,
  rows: TableRow[],
  column: number,
  omit: LeaveOut,
): Layout | undefined {
  const keyOf = ({ cells }: TableRow) => columnKey(cells[column] ?? '')
  const first = rows.findIndex(({ cells }) => isPeriod(cells[column]) || isYear(cells[column]))
  const above = rows.slice(0, first < 0 ? 30 : first)
  const hasNames = ({ cells }: TableRow) =>
    cells.some((cell, i) => i !== column && /\p{L}/u.test(cell))
  const head =
    above.findLast((row) => DATE_NAMES.includes(keyOf(row)) && hasNames(row)) ??
    above.find((row) => CODE_ROWS.includes(keyOf(row))) ??
    above.findLast(hasNames)
  if (!head) return undefined
  const header = head.cells

  // Below a row of codes, all that comes before the first period describes the series.
  const start = CODE_ROWS.includes(keyOf(head)) ? first : rows.indexOf(head) + 1
  const body: TableRow[] = []
  let years = 0
  for (const one of rows.slice(start)) {
    const { row, cells } = one
    const period = cells[column] ?? ''
    const filled = cells.filter(Boolean)
    if (TRANSFORM_ROWS.includes(keyOf(one))) continue
    if (isYear(period)) years++
    else if (
      !isPeriod(period) &&
      (filled.length === 1 ? /^\p{L}{4}/u.test(filled[0]) : cells.join() === header.join())
    )
      omit(`${quoted(filled.join(', '))} is a note or a heading.`, row)
    else if (hasExtraCells(cells, header))
      throw new FileError(source, row, miscounted(cells, header))
    else body.push(one)
  }
  if (years) omit(`${years} rows are whole years, and only months and quarters are used.`)
  if (years && body.length === 0)
    throw new FileError(
      source,
      undefined,
      'the series are yearly. They must be quarterly, monthly or daily.',
    )
  const [before, last] = body.slice(-2)
  if (
    last &&
    last.cells.length < Math.min(before.cells.length, header.length) &&
    body.slice(0, -1).every(({ cells }) => cells.length >= header.length)
  )
    throw new FileError(source, last.row, miscounted(last.cells, header))

  const others = [...header.keys()].filter((i) => i !== column)
  const found =
    longSeries(header, body, column, others) ?? wideSeries(header, body, column, others, omit)
  return { ...found, header: header.filter(Boolean), dateColumn: header[column] }
}

const entriesOf = (rows: TableRow[], dates: number, values: number) =>
  rows.map(({ row, cells }) => ({ row, period: cells[dates] ?? '', cell: cells[values] ?? '' }))

const looksNumeric = (cell = '') => /^[-+−(]?[\d.,]*\d/.test(cell)

function wideSeries(
  header: string[],
  body: TableRow[],
  dates: number,
  others: number[],
  omit: LeaveOut,
) {
  const series = others.flatMap((column) => {
    const entries = entriesOf(body, dates, column)
    const filled = entries.filter(({ cell }) => !isMissing(cell))
    const isDates =
      filled.length > 0 && filled.every(({ cell }) => !/^[\d.]+$/.test(cell) && isPeriod(cell))
    if (isDates || (!header[column] && filled.length === 0)) return []
    if (header[column] && filled.some(({ cell }) => looksNumeric(cell)))
      return { name: header[column], entries }
    omit(
      header[column]
        ? `the column ${header[column]} holds no numbers.`
        : `column ${column + 1} has no name.`,
    )
    return []
  })
  return { kind: 'a series in each column' as const, series }
}

/** One column of values, and others that say whose they are. */
function longSeries(header: string[], body: TableRow[], dates: number, others: number[]) {
  const values = others.find((column) => VALUE_NAMES.includes(columnKey(header[column])))
  const labels = others.filter(
    (column) =>
      column !== values &&
      header[column] &&
      !ATTRIBUTES.test(columnKey(header[column])) &&
      body.every(({ cells }) => !isPeriod(cells[column])) &&
      body.some(({ cells }) => /^\p{L}/u.test(cells[column] ?? '') && !isMissing(cells[column])),
  )
  if (values === undefined || labels.length === 0) return undefined
  const by = (columns: number[]) =>
    groups(body, ({ cells }) =>
      columns
        .map((column) => cells[column])
        .filter(Boolean)
        .join('.'),
    )
  // SDMX files give each dimension twice, as a code and in words. Codes make the shorter name.
  const codes = labels.filter((column) =>
    body.every(({ cells }) => /^[A-Z\d_.]*$/.test(cells[column] ?? '')),
  )
  const chosen = codes.length && by(codes).length === by(labels).length ? codes : labels
  return {
    kind: 'a value in each row' as const,
    series: by(chosen).map(([name, rows]) => ({ name, entries: entriesOf(rows, dates, values) })),
  }
}
