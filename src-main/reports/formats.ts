import { stringify } from 'csv-stringify/sync'
import { htmlText, markdownCell } from './escape'
import type { Cell, Table } from './table'

/** A spreadsheet would run text that starts with = or the like. Negative numbers are left alone. */
const inert = (cell: Cell) =>
  typeof cell === 'string' ? cell.replace(/^(\s*[=+\-@＝＋－＠]|[\t\r])/, "'$&") : cell

const delimited = ({ columns, rows }: Table, delimiter: string) =>
  stringify(
    [columns, ...rows].map((row) => row.map(inert)),
    { delimiter, cast: { boolean: String } },
  )

export function markdownTable(
  columns: string[],
  rows: Cell[][],
  isNumeric: boolean[] = [],
): string {
  const escape = (cell: Cell) => markdownCell(forReading(cell))
  const lines = [
    columns.map(escape),
    columns.map((_, i) => (isNumeric[i] ? '--:' : '---')),
    ...rows.map((row) => row.map(escape)),
  ]
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')
}

/** What Word and Excel take from the clipboard. */
export function clipboardTable(table: Table): { text: string; html: string } {
  const line = (cells: Cell[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}${typeof cell === 'number' ? ' align="right"' : ''}>${htmlText(forReading(inert(cell)))}</${tag}>`).join('')}</tr>`
  return {
    text: delimited(table, '\t'),
    html: `<table>${line(table.columns, 'th')}${table.rows.map((row) => line(row, 'td')).join('')}</table>`,
  }
}

const WRITERS = {
  csv: (table: Table) => delimited(table, ','),

  json: ({ columns, rows }: Table) => {
    const records = rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])))
    return `${JSON.stringify(records, null, 2)}\n`
  },

  async xlsx({ columns, rows }: Table) {
    const { default: writeExcelFile } = await import('write-excel-file/node')
    const tooLong = rows.findIndex((row) =>
      row.some((cell) => String(cell).length > EXCEL.characters),
    )
    if (tooLong >= 0 || rows.length >= EXCEL.rows) {
      throw new Error(
        `A workbook holds ${EXCEL.rows} rows and ${EXCEL.characters} characters in a cell, and ` +
          'this table has more. Export it as csv or json.',
      )
    }
    const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }))
    // The library would take an object from a stranger's project as a formula.
    const plain = rows.map((row) =>
      row.map((cell) => (cell && typeof cell === 'object' ? JSON.stringify(cell) : cell)),
    )
    return writeExcelFile([header, ...plain], { stickyRowsCount: 1 }).toBuffer()
  },

  md: ({ columns, rows }: Table) => markdownTable(columns, rows),

  tex: ({ columns, rows }: Table) => {
    const escape = (cell: Cell) =>
      forReading(cell).replace(
        /[\\~^<>|[\]&%$#_{}*"]|[^ -~]/gu,
        (sign) =>
          TEX[sign] ??
          (sign < '\x7f' && sign > ' ' ? `\\${sign}` : TYPESET.test(sign) ? sign : '?'),
      )
    const line = (cells: Cell[]) => `${cells.map(escape).join(' & ')} \\\\`
    const alignment = columns.map((_, i) =>
      rows.some((row) => typeof row[i] === 'number') ? 'r' : 'l',
    )
    const body = [line(columns), '\\hline', ...rows.map(line)]
    return [
      `\\begin{tabular}{${alignment.join('')}}`,
      '\\hline',
      ...body,
      '\\hline',
      '\\end{tabular}\n',
    ].join('\n')
  },
}

const EXCEL = { rows: 1_048_576, characters: 32_767 }
const TEX: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '"': "''",
  '−': '$-$',
  Δ: '$\\Delta$',
  γ: '$\\gamma$',
  τ: '$\\tau$',
  δ: '$\\delta$',
  '₀': '$_0$',
}
// What LaTeX sets without any package. One other character, such as an emoji, would stop it.
const TYPESET = /^(?![«»ÐÞðþ])[\xa1-\xffŒœŠšŽžŁłČčĆćŘřŃńŚśŹźŻżĚěŐőŰű–—‘’“”…•€™]$/u

function forReading(cell: Cell): string {
  if (typeof cell === 'number') return Number.isInteger(cell) ? String(cell) : cell.toFixed(3)
  return String(cell ?? '').replace(/\s+/g, ' ')
}

export type Format = keyof typeof WRITERS
export const FORMATS = Object.keys(WRITERS) as Format[]

export async function formatTable(table: Table, format: Format): Promise<string | Buffer> {
  return WRITERS[format](table)
}
