import { CsvError, parse } from 'csv-parse'
import { parse as parseNow } from 'csv-parse/sync'
import { pipeline } from 'node:stream'
import { FileError } from './file-error'
import type { Source } from './source'
import { MAX_ROW_CHARACTERS, readOpening, readText, ROW_TOO_LONG } from './text-file'
import { isWorkbook, readWorkbook, type Sheet } from './workbook'

export interface TableRow {
  /** As a spreadsheet numbers it. */
  row: number
  cells: string[]
}

export interface Table {
  delimiter?: string
  header: string[]
  /** The rows under the header that are not empty. Each call reads the file again. */
  rows(): AsyncIterable<TableRow> | TableRow[]
}

export const DELIMITERS = ['\t', ';', '|', ',']
export const MAX_COLUMNS = 20_000
const HEADER_WITHIN = 30
const LENIENT = {
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
}

/** `Publication Date` and `publication_date` are the same column. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

/** How to tell a table's header from the titles and notes above it. */
export interface HeaderRule {
  /** Given a row's cells as `columnKey` spells them. */
  matches(keys: string[]): boolean
  /** Completes "no header with …". */
  description: string
}

/** The first table in a workbook or a delimited file. In the latter, its header settles the separator. */
export async function openTable(source: Source, rule: HeaderRule, sheet?: string): Promise<Table> {
  const found = await findTable(source, [rule], sheet)
  if ('header' in found) return found
  throw noTable(source, rule.description, found.opening)
}

export function noTable(source: Source, description: string, opening?: string): FileError {
  const problem = opening
    ? `no header with ${description} was found. The file starts "${opening.slice(0, 60)}". Check that it holds this kind of data, or rename its columns.`
    : 'the file is empty.'
  return new FileError(source, undefined, problem)
}

/** Without a table, the first thing that the file says. */
type Search = Table | { opening?: string }

/** The table of the first rule that any header meets. */
export async function findTable(
  source: Source,
  rules: HeaderRule[],
  sheet?: string,
): Promise<Search> {
  if (isWorkbook(source)) return tableInSheets(await readWorkbook(source, sheet), rules)
  const lines = (await openingLines(source)).slice(0, HEADER_WITHIN)
  for (const rule of rules) {
    for (const [index, line] of lines.entries()) {
      for (const delimiter of DELIMITERS) {
        const header = cellsOf(line, delimiter)
        if (rule.matches(header.map(columnKey)))
          return { header, delimiter, rows: () => readRows(source, delimiter, index + 1) }
      }
    }
  }
  return { opening: lines.find((line) => line.trim())?.trim() }
}

export function tableInSheets(sheets: Sheet[], rules: HeaderRule[]): Search {
  for (const rule of rules) {
    for (const { rows } of sheets) {
      const index = rows
        .slice(0, HEADER_WITHIN)
        .findIndex((cells) => rule.matches(cells.map(columnKey)))
      if (index >= 0) return { header: rows[index], rows: () => filledRows(rows, index + 1) }
    }
  }
  return {
    opening: sheets
      .flatMap(({ rows }) => rows.find((cells) => cells.some(Boolean)) ?? [])
      .join(', '),
  }
}

export const filledRows = (rows: string[][], from = 0): TableRow[] =>
  rows
    .map((cells, i) => ({ row: i + 1, cells }))
    .filter(({ row, cells }) => row > from && cells.some(Boolean))

export async function openingLines(source: Source): Promise<string[]> {
  const opening = await readOpening(source)
  if (/^\s*<(!doctype|html|head|body|\?xml)/i.test(opening)) {
    throw new FileError(
      source,
      undefined,
      'this is a web page, not a table. The download probably failed: open it in a browser to see why.',
    )
  }
  return opening.split(/\r\n|\n|\r/, 200)
}

export function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = parseNow(line, { ...LENIENT, delimiter, skip_records_with_error: true })
  return cells.map((cell) => cell.trim())
}

/** The rows below line `after` that are not empty. */
export async function* readRows(
  source: Source,
  delimiter: string,
  after = 0,
): AsyncGenerator<TableRow> {
  const parser = parse({
    ...LENIENT,
    delimiter,
    from_line: after + 1,
    max_record_size: MAX_ROW_CHARACTERS,
  })
  let row = after
  try {
    for await (const record of pipeline(readText(source), parser, () => undefined)) {
      row++
      const cells = (record as string[]).map((cell) => cell.trim())
      if (cells.length > MAX_COLUMNS)
        throw new FileError(source, row, 'there are over 20,000 columns. Keep those you need.')
      if (cells.some(Boolean)) yield { row, cells }
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const unclosed =
      'a quote is opened and never closed. Close it, or check that the file is whole.'
    throw new FileError(
      source,
      after + parser.info.records + 1,
      error.code === 'CSV_MAX_RECORD_SIZE' ? ROW_TOO_LONG : unclosed,
    )
  }
}

export const hasExtraCells = (cells: string[], header: string[]) =>
  cells.slice(header.length).some(Boolean)

export const miscounted = (cells: string[], header: string[]) =>
  `it has ${cells.length} cells and the header has ${header.length}. ${
    cells.length > header.length
      ? 'Put quotes around cells that contain the separator.'
      : 'Complete the row, or check that the file is whole.'
  }`
