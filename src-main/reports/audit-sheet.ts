import type { Article } from '../project/articles'

// Excel shows no more than this in its tallest row.
const SHOWN_CHARACTERS = 2500
const TEXT_WIDTH = 110
const WIDTHS = {
  id: 14,
  date: 11,
  title: 30,
  text: TEXT_WIDTH,
  class: 11,
  tone: 7,
  note: 28,
  auditor: 16,
}

/** A workbook in which a colleague labels articles, with the guidelines on its second sheet. */
export async function auditSheet(
  articles: Article[],
  guidelines: (readonly [name: string, text: string])[],
): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  const cell = (value: string) => ({ value, wrap: true, alignVertical: 'top' as const })
  const bold = (value: string) => ({ ...cell(value), fontWeight: 'bold' as const })
  const toFill = { value: '', backgroundColor: '#FCF1D6', alignVertical: 'top' as const }
  const rows = articles.map(({ id, date, title, text }) => {
    const shown =
      text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : text
    return [...[id, date, title, shown].map(cell), toFill, toFill, toFill, toFill]
  })
  const names = guidelines.map(([name]) => name).join(', ')
  const help = [
    ...guidelines,
    ['class', `Write one of ${names}, or its first letter. Leave it empty to skip the article.`],
    ['tone', 'If you wish: from 1, very bad news for the economy, to 5, very good news.'],
    ['auditor', 'Write your name in any one row.'],
  ]
  return writeExcelFile([
    {
      sheet: 'Articles',
      data: [Object.keys(WIDTHS).map(bold), ...rows],
      columns: Object.values(WIDTHS).map((width) => ({ width })),
      stickyRowsCount: 1,
    },
    {
      sheet: 'Guidelines',
      data: help.map(([name, text]) => [bold(name), cell(text)]),
      columns: [{ width: 12 }, { width: TEXT_WIDTH }],
    },
  ]).toBuffer()
}
