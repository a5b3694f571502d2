import { FileError } from '../file-error'
import type { Source } from '../source'
import {
  findTable,
  hasExtraCells,
  miscounted,
  noTable,
  tableInSheets,
  type HeaderRule,
  type Table,
} from '../table'
import { isWorkbook, readWorkbook } from '../workbook'
import {
  checkColumns,
  fieldReader,
  keysFor,
  matchColumns,
  type ArticleFile,
  type ArticleRecord,
  type Columns,
} from './records'

const description = 'a column named "date" and at least one other'
const hasSeveral = (keys: string[]) => keys.filter(Boolean).length > 1

export const articleHeader = (given: Columns): HeaderRule => ({
  description,
  matches(keys) {
    const has = (field: keyof Columns) => keysFor(field, given).some((key) => keys.includes(key))
    return has('date') && (has('text') || has('title'))
  },
})

/** A delimited file or a workbook. Without the known columns it still shows its own, to choose from. */
export async function openArticleTable(
  source: Source,
  given: Columns,
  sheet?: string,
): Promise<ArticleFile> {
  const isDated = (keys: string[]) =>
    hasSeveral(keys) && keysFor('date', given).some((key) => keys.includes(key))
  const rules = [
    articleHeader(given),
    { description, matches: isDated },
    { description, matches: hasSeveral },
  ]
  const sheets = isWorkbook(source) ? await readWorkbook(source, sheet) : undefined
  const table = sheets ? tableInSheets(sheets, rules) : await findTable(source, rules)
  if (!('header' in table)) throw noTable(source, description, table.opening)

  async function* records(): AsyncGenerator<ArticleRecord> {
    checkColumns(source, (table as Table).header, given)
    if (!sheets) yield* tableRecords(source, table as Table, given)
    for (const one of sheets ?? []) {
      const found = tableInSheets([one], [articleHeader(given)])
      if ('header' in found) yield* tableRecords(source, found, given)
      else if (found.opening) yield { fault: `the sheet ${one.name} has no table of articles.` }
    }
  }
  return {
    format: 'a table',
    names: table.header.filter(Boolean),
    columns: matchColumns(table.header, given),
    records,
  }
}

const SWALLOWED =
  'a quote that opens here runs on over the next rows, which are lost with it. Close the quote.'

/** A line within a cell that is dated, in the date's column, just as the row itself is. */
function swallowsRows(cells: string[], dateColumn: number, delimiter?: string): boolean {
  const broken = cells.filter((cell) => cell.includes('\n'))
  if (!delimiter || broken.length === 0) return false
  const shape = (cell = '') =>
    cell
      .replaceAll('"', '')
      .replace(/\d+/g, '0')
      .replace(/\p{L}+/gu, 'a')
  const lines = broken.flatMap((cell) => cell.split('\n').slice(1))
  return lines.some((line) => {
    const parts = line.split(delimiter, dateColumn + 2)
    return (
      parts.length > dateColumn + 1 &&
      parts[dateColumn].length < 40 &&
      /\d{4}/.test(parts[dateColumn]) &&
      shape(parts[dateColumn]) === shape(cells[dateColumn])
    )
  })
}

async function* tableRecords(
  source: Source,
  { header, rows, delimiter }: Table,
  given: Columns,
): AsyncGenerator<ArticleRecord> {
  const fieldsOf = fieldReader(header, given)
  const needed = header.findLastIndex(Boolean) + 1
  const dateColumn = header.indexOf(matchColumns(header, given).date)
  let cutShort: FileError | undefined
  for await (const { row, cells } of rows()) {
    const isShort = cells.length < needed
    const fault = swallowsRows(cells, dateColumn, delimiter)
      ? SWALLOWED
      : (isShort || hasExtraCells(cells, header)) && miscounted(cells, header)
    // A short last row that starts as an article does is the end of a broken download.
    cutShort =
      fault && isShort && (cells.length > 1 || /^\S*\d/.test(cells[0]))
        ? new FileError(source, row, fault)
        : undefined
    // R writes NA for an empty cell.
    yield fault
      ? { row, fault }
      : { row, ...fieldsOf(cells.map((cell) => (cell === 'NA' ? '' : cell))) }
  }
  if (cutShort) throw cutShort
}
