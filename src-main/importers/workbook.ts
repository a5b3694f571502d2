import { readFile } from 'node:fs/promises'
import { explained, FileError, readArchive } from './text-file'

export interface Sheet {
  name: string
  /** Each cell as text. A date is spelled 2020-03-31. */
  rows: string[][]
}

export const isWorkbook = (path: string) => /\.xlsx$/i.test(path)

export async function readWorkbook(path: string): Promise<Sheet[]> {
  const { default: readExcelFile } = await import('read-excel-file/node')
  const bytes = await readFile(path).catch((error: unknown) =>
    Promise.reject(explained(path, error)),
  )
  // Only for its check of the unpacked size.
  readArchive(path, bytes, () => false)
  const sheets = await readExcelFile(bytes).catch(() => {
    throw new FileError(
      path,
      undefined,
      'this is not a workbook that can be read. Save it again as .xlsx or CSV.',
    )
  })
  const textOf = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '').trim()
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)),
  }))
}
