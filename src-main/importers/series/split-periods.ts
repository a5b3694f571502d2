import { monthNamed } from '../dates'
import { columnKey, type TableRow } from '../table'
import type { LeaveOut } from './columns'
import { isPeriod, isYear } from './periods'

const YEAR = ['year', 'år']
const PART = ['month', 'måned', 'quarter', 'kvartal', 'period']
const DAY = ['day', 'dag']

/** M03 or Q1 for a month's or a quarter's name, such as Mar, M03, Q1 or Qtr1. */
function partNamed(name = ''): string | undefined {
  const [, letter, number] = /^(M|[QK])(?:tr)?\s?(\d\d?)$/i.exec(name) ?? []
  const month = monthNamed(name)
  return month ? `M${month}` : letter && letter.toUpperCase() + number
}

/** Makes whole periods where a table has the year in one place and the month or quarter in another. */
export function withJoinedPeriods(rows: TableRow[], omit: LeaveOut): TableRow[] {
  for (const [index, { cells }] of rows.slice(0, 30).entries()) {
    const keys = cells.map(columnKey)
    const [year, part, day] = [YEAR, PART, DAY].map((names) =>
      keys.findIndex((key) => names.includes(key)),
    )
    const parts = cells.map(partNamed)
    const isGrid = parts.filter(Boolean).length >= 4
    if (isGrid && year >= 0) return fromGrid(rows.slice(index), year, parts, omit)
    if (isGrid && rows[index - 1]?.cells.some(isYear)) {
      const years = rows[index - 1].cells
      const joined = cells.map((cell, column) =>
        parts[column] ? `${years.slice(0, column + 1).findLast(isYear)}${parts[column]}` : cell,
      )
      return [{ row: rows[index].row, cells: joined }, ...rows.slice(index + 1)]
    }
    if (year < 0 || part < 0 || isPeriod(rows[index + 1]?.cells[part])) continue

    const letter = keys[part].startsWith('m') ? 'M' : 'Q'
    const periodOf = (own: string[]) => {
      const named = own[part] && (partNamed(own[part]) ?? letter + own[part])
      // The BLS's thirteenth month is the year's mean.
      if (!named || named === 'M13') return own[year]
      return day < 0 ? own[year] + named : `${own[year]}-${named.slice(1)}-${own[day]}`
    }
    return rows.slice(index).map(({ row, cells: own }, i) => ({
      row,
      cells: [
        i === 0 ? 'period' : periodOf(own),
        ...own.filter((_, column) => ![year, part, day].includes(column)),
      ],
    }))
  }
  return rows
}

/** One series, with a row for each year and a column for each month or quarter. */
function fromGrid(
  [head, ...body]: TableRow[],
  year: number,
  parts: (string | undefined)[],
  omit: LeaveOut,
): TableRow[] {
  const unused = head.cells.filter((name, column) => name && column !== year && !parts[column])
  if (unused.length)
    omit(`the columns ${unused.slice(0, 5).join(', ')} are not months or quarters.`)
  const values = body.flatMap(({ row, cells }) =>
    isYear(cells[year])
      ? parts.flatMap((part, column) =>
          part ? { row, cells: [cells[year] + part, cells[column] ?? ''] } : [],
        )
      : { row, cells: [cells.join(' ')] },
  )
  return [{ row: head.row, cells: ['period', 'value'] }, ...values]
}
