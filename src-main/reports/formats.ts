import { stringify } from 'csv-stringify/sync'
import type { Cell, Table } from './table'

const WRITERS = {
  csv: ({ columns, rows }: Table) =>
    stringify([columns, ...rows], {
      // A spreadsheet would run text that starts with = or the like. Negative numbers are left alone.
      cast: { string: (value) => ({ value, escape_formulas: true }), boolean: String },
    }),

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
    return writeExcelFile([header, ...rows], { stickyRowsCount: 1 }).toBuffer()
  },

  md: ({ columns, rows }: Table) => {
    const escape = (cell: Cell) => forReading(cell).replace(/[\\`*_[\]<>|&~$]/g, '\\$&')
    const lines = [
      columns.map(escape),
      columns.map(() => '---'),
      ...rows.map((row) => row.map(escape)),
    ]
    return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')
  },

  tex: ({ columns, rows }: Table) => {
    const escape = (cell: Cell) =>
      forReading(cell).replace(/[\\~^<>|[\]&%$#_{}]/g, (c) => TEX[c] ?? `\\${c}`)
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
}

function forReading(cell: Cell): string {
  if (typeof cell === 'number') return Number.isInteger(cell) ? String(cell) : cell.toFixed(3)
  return String(cell ?? '').replace(/\s+/g, ' ')
}

export type Format = keyof typeof WRITERS
export const FORMATS = Object.keys(WRITERS) as Format[]

export async function formatTable(table: Table, format: Format): Promise<string | Buffer> {
  return WRITERS[format](table)
}
