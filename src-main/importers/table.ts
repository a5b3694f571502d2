import { CsvError, parse } from 'csv-parse'
import { parse as parseNow } from 'csv-parse/sync'
import { pipeline } from 'node:stream'
import { FileError, MAX_ROW_CHARACTERS, readText, ROW_TOO_LONG } from './text-file'
import { isWorkbook, readWorkbook, type Sheet } from './workbook'

export interface TableRow {
  /** As a spreadsheet numbers it. */
  row: number
  cells: string[]
}

export interface Table {
  header: string[]
  /** The rows under the header that are not empty. Each call reads the file again. */
  rows(): AsyncIterable<TableRow> | TableRow[]
}

const DELIMITERS = [',', ';', '\t', '|']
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

export function withDateColumn(names: string[]): HeaderRule {
  return {
    matches: (keys) => keys.filter(Boolean).length > 1 && keys.some((key) => names.includes(key)),
    description: 'a column named "date" and at least one other',
  }
}

/** The first table in a workbook or a delimited file. In the latter, its header settles the separator. */
export async function openTable(path: string, rule: HeaderRule): Promise<Table> {
  const found = isWorkbook(path)
    ? tableInSheets(await readWorkbook(path), rule)
    : await tableInText(path, rule)
  if ('header' in found) return found
  const problem = found.opening
    ? `no header with ${rule.description} was found. The file starts "${found.opening.slice(0, 60)}". Check that it holds this kind of data, or rename its columns.`
    : 'the file is empty.'
  throw new FileError(path, undefined, problem)
}

/** Without a table, the first thing that the file says. */
type Search = Table | { opening?: string }

export function tableInSheets(sheets: Sheet[], rule: HeaderRule): Search {
  for (const { rows } of sheets) {
    const index = rows
      .slice(0, HEADER_WITHIN)
      .findIndex((cells) => rule.matches(cells.map(columnKey)))
    if (index < 0) continue
    const body = rows.map((cells, i) => ({ row: i + 1, cells })).slice(index + 1)
    return { header: rows[index], rows: () => body.filter(({ cells }) => cells.some(Boolean)) }
  }
  return {
    opening: sheets
      .flatMap(({ rows }) => rows.find((cells) => cells.some(Boolean)) ?? [])
      .join(', '),
  }
}

export async function tableInText(path: string, rule: HeaderRule): Promise<Search> {
  let opening = ''
  for await (const piece of readText(path)) if ((opening += piece).length > 200_000) break
  const lines = opening
    .slice(0, 200_000)
    .split(/\r\n|\n|\r/)
    .slice(0, HEADER_WITHIN)

  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parseNow(line, { ...LENIENT, delimiter, skip_records_with_error: true })
      const header = cells.map((cell) => cell.trim())
      if (rule.matches(header.map(columnKey))) {
        return { header, rows: () => readRows(path, delimiter, index + 1, header.length) }
      }
    }
  }
  return { opening: lines.find((line) => line.trim())?.trim() }
}

async function* readRows(path: string, delimiter: string, headerRow: number, columns: number) {
  const parser = parse({
    ...LENIENT,
    delimiter,
    from_line: headerRow + 1,
    max_record_size: MAX_ROW_CHARACTERS,
  })
  let row = headerRow
  try {
    for await (const record of pipeline(readText(path), parser, () => undefined)) {
      row++
      const cells = (record as string[]).map((cell) => cell.trim())
      if (cells.slice(columns).some(Boolean)) {
        const problem = `it has ${cells.length} cells and the header has ${columns}. Put quotes around cells that contain "${delimiter}".`
        throw new FileError(path, row, problem)
      }
      if (cells.some(Boolean)) yield { row, cells }
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const unclosed =
      'a quote is opened and never closed. Close it, or check that the file is whole.'
    const failed = headerRow + parser.info.records + 1
    throw new FileError(
      path,
      failed,
      error.code === 'CSV_MAX_RECORD_SIZE' ? ROW_TOO_LONG : unclosed,
    )
  }
}
