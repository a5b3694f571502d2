import { groups } from 'd3-array'
import { isMissing } from '../numbers'
import { columnKey, type TableRow } from '../table'
import { isPeriod } from './periods'

// Tells the values from the labels, in a table whose periods run down a column.

export interface Entry {
  row: number
  period: string
  cell: string
}

export interface NamedEntries {
  name: string
  entries: Entry[]
}

export type LeaveOut = (reason: string, row?: number) => void

interface Columns {
  header: string[]
  body: TableRow[]
  dates: number
  /** Names a lone column that is called only "value". */
  fileName: string
}

const VALUE_NAMES = ['obsvalue', 'value', 'verdi']
// Columns that describe a value and do not tell series apart, most of them SDMX's.
const ATTRIBUTES =
  /^(freq|frequency|dataflow|structure.*|action|lastupdate|decimals|collection|obs(status|conf|prebreak|com|flag).*|confstatus|unitmult|calc(ulation)?method|timeformat|status|flag.*|(foot)?note.*|remarks?|label)$/

export function columnSeries({ header, body, dates, fileName }: Columns, omit: LeaveOut) {
  const keys = header.map(columnKey)
  const hasValueColumn = keys.some((key) => VALUE_NAMES.includes(key))
  const values: { column: number; dates: number }[] = []
  const texts: number[] = []
  let ownDates = dates
  for (const column of header.keys()) {
    const filled = body.map(({ cells }) => cells[column] ?? '').filter((cell) => !isMissing(cell))
    if (column === dates || (hasValueColumn && ATTRIBUTES.test(keys[column]))) continue
    if (filled.length && filled.every((cell) => !/^[\d.]+$/.test(cell) && isPeriod(cell))) {
      // Tables side by side each have their own dates. Any other dates, such as a release's, date nothing.
      if (
        column > dates &&
        (keys[column].replace(/\d+$/, '') === keys[dates] || !header[column - 1])
      )
        ownDates = column
      else if (column > dates) omit(`the column ${header[column]} holds other dates.`)
    } else if (!header[column]) {
      if (filled.length) omit(`column ${column + 1} has no name.`)
    } else if (filled.some((cell) => /^[-+−(]?[\d.,]*\d/.test(cell)) && !isLabel(filled))
      values.push({ column, dates: ownDates })
    else texts.push(column)
  }

  const isPanel = new Set(body.map(({ cells }) => cells[dates])).size < body.length
  const labels =
    hasValueColumn || isPanel ? texts.filter((column) => !ATTRIBUTES.test(keys[column])) : []
  for (const column of texts)
    if (!labels.includes(column)) omit(`the column ${header[column]} holds no numbers.`)

  const nameOf = (columns: number[], { cells }: TableRow) =>
    columns
      .map((column) => cells[column])
      .filter(Boolean)
      .join('.')
      .normalize()
  const by = (columns: number[]) =>
    groups(body, (row) => nameOf(columns, row).toLowerCase()).map(([, rows]) => ({
      label: nameOf(columns, rows[0]),
      rows,
    }))
  // SDMX files give each dimension twice, as a code and in words. Codes make the shorter name.
  const codes = labels.filter(
    (column) =>
      keys.includes('obsvalue') &&
      body.every(({ cells }) => /^[A-Z\d_.]*$/.test(cells[column] ?? '')),
  )
  const series = by(
    codes.length && by(codes).length === by(labels).length ? codes : labels,
  ).flatMap(({ label, rows }) =>
    values.map(({ column, dates }): NamedEntries => ({
      name: VALUE_NAMES.includes(keys[column])
        ? label || fileName
        : [label, header[column]].filter(Boolean).join('.'),
      entries: rows
        .map(({ row, cells }) => ({ row, period: cells[dates] ?? '', cell: cells[column] ?? '' }))
        .filter(({ period, cell }) => period || !isMissing(cell)),
    })),
  )
  return {
    kind: labels.length ? ('a value in each row' as const) : ('a series in each column' as const),
    series,
  }
}

/** Such as "10Y" and "3 months", which only start as numbers do. */
const isLabel = (cells: string[]) => cells.every((cell) => /\p{L}{2}|\d\p{Lu}$/u.test(cell))
