import { FileError } from '../file-error'
import type { Source } from '../source'
import { findTable, hasExtraCells, miscounted, noTable, type HeaderRule } from '../table'
import {
  checkColumns,
  fieldReader,
  keysFor,
  matchColumns,
  type ArticleFile,
  type ArticleRecord,
  type Columns,
} from './records'

const DESCRIPTION = 'a column named "date" and at least one other'
const hasSeveral = (keys: string[]) => keys.filter(Boolean).length > 1

export function datedHeader(given: Columns): HeaderRule {
  const dates = keysFor('date', given)
  return {
    matches: (keys) => hasSeveral(keys) && keys.some((key) => dates.includes(key)),
    description: DESCRIPTION,
  }
}

/** A delimited file or a workbook. Without a known date column it still shows its columns, to choose from. */
export async function openArticleTable(
  source: Source,
  given: Columns,
  sheet?: string,
): Promise<ArticleFile> {
  const anyHeader = { matches: hasSeveral, description: DESCRIPTION }
  const table = await findTable(source, [datedHeader(given), anyHeader], sheet)
  if (!('header' in table)) throw noTable(source, DESCRIPTION, table.opening)
  const { header, rows } = table
  const needed = header.findLastIndex(Boolean) + 1

  async function* records(): AsyncGenerator<ArticleRecord> {
    checkColumns(source, header, given)
    const fieldsOf = fieldReader(header, given)
    let cutShort: FileError | undefined
    for await (const { row, cells } of rows()) {
      const fault =
        (cells.length < needed || hasExtraCells(cells, header)) && miscounted(cells, header)
      // A short last row that starts as an article does is the end of a broken download.
      const isBegun = cells.length < needed && (cells.length > 1 || /^\S*\d/.test(cells[0]))
      cutShort = isBegun && fault ? new FileError(source, row, fault) : undefined
      yield fault ? { row, fault } : { row, ...fieldsOf(cells) }
    }
    if (cutShort) throw cutShort
  }
  return {
    format: 'a table',
    names: header.filter(Boolean),
    columns: matchColumns(header, given),
    records,
  }
}
