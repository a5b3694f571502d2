import { greatest, range } from 'd3-array'
import { basename } from 'node:path'
import { FileError, quoted } from '../file-error'
import type { Source } from '../source'
import { columnKey, hasExtraCells, miscounted, type TableRow } from '../table'
import { columnSeries, type LeaveOut, type NamedEntries } from './columns'
import { isPeriod, isYear } from './periods'
import { withJoinedPeriods } from './split-periods'

// Finds the periods and the header in a sheet, however it is laid out.

export interface Layout {
  kind: 'a series in each column' | 'a series in each row' | 'a value in each row'
  header: string[]
  dateColumn?: string
  series: NamedEntries[]
}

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
// Rows of codes that stand in for a header of long titles, as in the ONS's files.
const CODE_ROWS = ['cdid', 'seriesid', 'mnemonic']
// FRED-QD and FRED-MD put these under the header.
const TRANSFORM_ROWS = ['factors', 'transform']
const SAMPLE = 120

/** Nothing if the sheet has no periods. */
export function findLayout(
  source: Source,
  sheet: TableRow[],
  omit: LeaveOut,
  dateColumn?: string,
): Layout | undefined {
  const rows = withJoinedPeriods(sheet, omit)
  const sample = rows.slice(0, SAMPLE)
  const periodsIn = (cells: (string | undefined)[]) => cells.filter(isPeriod).length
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
  const across = sample.slice(0, 30).findIndex(({ cells }) => {
    const filled = cells.filter(Boolean)
    return periodsIn([...new Set(filled)]) >= Math.max(2, filled.length / 2)
  })
  if (across >= 0 && count(sample[across].cells.findIndex(isPeriod)) < 2 && count(0) < 2)
    return acrossLayout(rows.slice(across), omit)

  const known = named(DATE_NAMES)
  const width = Math.min(20, Math.max(0, ...sample.map(({ cells }) => cells.length)))
  const column = known ?? greatest(range(width), count)
  return column === undefined || (known === undefined && count(column) === 0)
    ? undefined
    : downLayout(source, rows, column, omit)
}

function acrossLayout([{ cells: header }, ...body]: TableRow[], omit: LeaveOut): Layout {
  const columns = [...header.keys()].filter((column) => isPeriod(header[column]))
  const others = [...header.keys()].filter((column) => !columns.includes(column))
  const labels = others.filter(
    (column) => !isYear(header[column]) && (column < columns[0] || columns[0] === 0),
  )
  const unused = others
    .filter((column) => header[column] && !labels.includes(column))
    .map((column) => header[column])
  if (unused.length)
    omit(`the columns ${unused.slice(0, 5).join(', ')} are not months or quarters.`)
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

/** Names that repeat are told apart by the row above, whose cells may each span several columns. */
function headerOf(head: TableRow, upper: TableRow | undefined, dates: number): string[] {
  const names = head.cells.filter(
    (name, column) => name && column !== dates && !DATE_NAMES.includes(columnKey(name)),
  )
  if (!upper || new Set(names).size === names.length) return head.cells
  return head.cells.map((name, column) => {
    const group = upper.cells.slice(dates + 1, column + 1).findLast(Boolean)
    return group && name && !DATE_NAMES.includes(columnKey(name)) ? `${group}.${name}` : name
  })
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
  const header = headerOf(head, rows[rows.indexOf(head) - 1], column)

  // Below a row of codes, all that comes before the first period describes the series.
  const start = CODE_ROWS.includes(keyOf(head)) ? first : rows.indexOf(head) + 1
  const body: TableRow[] = []
  let years = 0
  for (const one of rows.slice(start)) {
    const { row, cells } = one
    const filled = cells.filter(Boolean)
    const isWords =
      filled.length === 1
        ? /^\p{L}{4}/u.test(filled[0])
        : !filled.some((cell) => /^[-+−(]?[\d.,]+\)?$/.test(cell))
    if (TRANSFORM_ROWS.includes(keyOf(one))) continue
    if (isYear(cells[column])) years++
    else if (isWords && !cells.some(isPeriod))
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
  const isShort = ({ cells }: TableRow) => cells.length < header.length
  if (body.length > 1 && body.findIndex(isShort) === body.length - 1)
    throw new FileError(source, body.at(-1)!.row, miscounted(body.at(-1)!.cells, header))

  const fileName = basename(source.name).replace(/(\.\w+)+(?=$|, sheet)/, '')
  return {
    ...columnSeries({ header, body, dates: column, fileName }, omit),
    header: header.filter(Boolean),
    dateColumn: header[column],
  }
}
