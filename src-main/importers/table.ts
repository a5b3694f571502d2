import { CsvError, parse } from 'csv-parse'
import { parse as parseNow } from 'csv-parse/sync'
import { pipeline } from 'node:stream'
import { FileError, MAX_ROW_CHARACTERS, readText, ROW_TOO_LONG } from './text-file'

export interface TableRow {
  /** As a spreadsheet numbers it. */
  row: number
  cells: string[]
}

export interface Table {
  header: string[]
  /** The rows under the header that are not empty. Each call reads the file again. */
  rows(): AsyncGenerator<TableRow>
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

/**
 * A delimited file whose header is the first row that has one of `dateColumns` and another column.
 * That row also settles the separator, so titles and notes above it do no harm.
 */
export async function openTable(path: string, dateColumns: string[]): Promise<Table> {
  let opening = ''
  for await (const piece of readText(path)) if ((opening += piece).length > 200_000) break
  const lines = opening.split(/\r\n|\n|\r/).slice(0, HEADER_WITHIN)

  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parseNow(line, { ...LENIENT, delimiter, skip_records_with_error: true })
      const header = cells.map((cell) => cell.trim())
      if (
        header.filter(Boolean).length > 1 &&
        header.some((name) => dateColumns.includes(columnKey(name)))
      ) {
        return { header, rows: () => readRows(path, delimiter, index + 1, header.length) }
      }
    }
  }
  const first = lines.find((line) => line.trim())
  const problem = first
    ? `no header with a column named "date" and at least one other was found. The file starts "${first.trim().slice(0, 60)}". Name the column of dates "date".`
    : 'the file is empty.'
  throw new FileError(path, undefined, problem)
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
