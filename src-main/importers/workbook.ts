import { FileError } from './file-error'
import { endingOf, openOfficeFile, type Source } from './source'

export interface Sheet {
  name: string
  /** Each cell as text. A date is spelled 2020-03-31. */
  rows: string[][]
}

export const isWorkbook = (source: Source) => endingOf(source) === 'xlsx'

/** All sheets, or the one that is `wanted`. */
export async function readWorkbook(source: Source, wanted?: string): Promise<Sheet[]> {
  const { default: readExcelFile } = await import('read-excel-file/node')
  const sheets = await readExcelFile((await openOfficeFile(source)).bytes).catch(() => {
    throw new FileError(
      source,
      undefined,
      'this is not a workbook that can be read. Save it again as .xlsx or CSV.',
    )
  })
  const chosen = sheets.filter(
    ({ sheet }) => !wanted || sheet.toLowerCase() === wanted.toLowerCase(),
  )
  if (chosen.length === 0) {
    const names = sheets.map(({ sheet }) => sheet).join(', ')
    throw new FileError(source, undefined, `there is no sheet named ${wanted}, only ${names}.`)
  }
  const textOf = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '').trim()
  return chosen.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)),
  }))
}
