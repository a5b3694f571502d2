import pdfmake from 'pdfmake'
import type { Content, ContentText } from 'pdfmake/interfaces'
import {
  isUnbroken,
  isWide,
  markedColumns,
  type Captioned,
  type Layout,
  type Piece,
  type Run,
  type TablePiece,
} from './layout'
import { chartSvg, FONT_FILES, INK, SYMBOL_FILE } from './pictures'

const PAGE = { margin: 52, width: 595.28 - 2 * 52 }

pdfmake.setFonts({ Roboto: FONT_FILES, Symbols: { normal: SYMBOL_FILE } })
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy((path) => [...Object.values(FONT_FILES), SYMBOL_FILE].includes(path))

const SYMBOLS = /([\u2190-\u2211\u2213-\u2bff]+)/

const inline = (runs: Run[]): ContentText[] =>
  runs.flatMap(({ text, bold, italic }) =>
    text
      .split(SYMBOLS)
      .map((part, i) =>
        i % 2
          ? { text: part, font: 'Symbols', bold: false, italics: false }
          : { text: part, ...(bold && { bold }), italics: italic },
      ),
  )
const small = (text: string): ContentText[] => (text ? [{ text, style: 'small' }] : [])

function figure(
  { label, title, subtitle, note }: Captioned,
  body: Content,
  unbreakable = true,
): Content {
  const stack = [
    { text: `${label}. ${title}`, bold: true },
    ...small(subtitle),
    { stack: [body], marginTop: 4, marginBottom: 4 },
    ...small(note),
  ]
  return { stack, unbreakable, marginTop: 5, marginBottom: 8 }
}

function table(piece: TablePiece): Content {
  const { header, isNumeric, rows, widths } = piece
  const hasMarks = markedColumns(piece)
  const cell = (text: string, column: number, bold: boolean, mark = ''): Content => {
    const aligned = { text, bold, alignment: isNumeric[column] ? 'right' : 'left' } as const
    // Stars hang outside the column, so that the digits line up.
    return hasMarks[column] ? { columns: [aligned, { text: mark, width: 12 }] } : aligned
  }
  return {
    fontSize: isWide(piece) ? 7.5 : 8.5,
    lineHeight: 1,
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: widths.map((share) => `${100 * share}%`),
      body: [
        header.map((text, column) => ({
          stack: [cell(text, column, true)],
          verticalAlignment: 'bottom',
        })),
        ...rows.map(({ cells, marks, strong }) =>
          cells.map((text, column) => cell(text, column, strong, marks[column])),
        ),
      ],
    },
    layout: {
      vLineWidth: () => 0,
      hLineWidth: (line) => (line === 0 ? 0 : 0.5),
      hLineColor: (line) => (line === 1 ? INK.ink : INK.line),
      paddingLeft: (column) => (column === 0 ? 0 : isNumeric[column] ? 2 : 6),
      paddingRight: (column) => (isNumeric[column] && isNumeric[column + 1] !== false ? 0 : 4),
      paddingTop: () => 2,
      paddingBottom: () => 2,
    },
  }
}

function piece(one: Piece): Content {
  switch (one.type) {
    case 'heading':
      return { text: inline(one.runs), style: `heading${one.level}` }
    case 'paragraph':
      return {
        text: inline(one.runs),
        style: one.isSmall ? 'small' : undefined,
        marginBottom: one.isSmall ? 4 : 6,
      }
    case 'list': {
      const items = one.items.map((item) => ({ stack: item.map(piece) }))
      return one.start === undefined ? { ul: items } : { ol: items, start: one.start }
    }
    case 'quote':
      return {
        table: {
          widths: ['*'],
          dontBreakRows: JSON.stringify(one).length < 2500,
          body: [[{ stack: one.pieces.map(piece) }]],
        },
        layout: {
          hLineWidth: () => 0,
          vLineWidth: (line) => (line === 0 ? 2 : 0),
          vLineColor: INK.line,
          paddingLeft: () => 10,
        },
        marginBottom: 8,
      }
    case 'numbers': {
      const cells = one.items.map(({ label, value, detail }) => ({
        stack: [
          ...small(label),
          { text: value, fontSize: 20, bold: true, lineHeight: 1 },
          ...small(detail),
        ],
        margin: 8,
        fillColor: INK.sand,
      }))
      return {
        table: { widths: cells.map(() => '*'), dontBreakRows: true, body: [cells] },
        layout: { defaultBorder: false },
        marginTop: 4,
        marginBottom: 6,
      }
    }
    case 'chart':
      return figure(one, { svg: chartSvg(one.chart), width: PAGE.width })
    case 'table':
      return figure(one, table(one), isUnbroken(one))
  }
}

/** A heading stays on the page of what follows it. */
function withHeadings(pieces: Piece[]): Content[] {
  const content: Content[] = []
  let headings: Content[] = []
  for (const one of pieces) {
    if (one.type === 'heading') headings.push(piece(one))
    else {
      const isShort =
        one.type === 'table'
          ? isUnbroken(one)
          : one.type === 'chart' || JSON.stringify(one).length < 1500
      const own = piece(one)
      // The library cannot nest one unbreakable block in another.
      const joined = {
        stack: [...headings, { ...(own as object), unbreakable: false } as Content],
        unbreakable: true,
      }
      content.push(...(headings.length && isShort ? [joined] : [...headings, own]))
      headings = []
    }
  }
  return [...content, ...headings]
}

export function write({ title, dateline, footer, pieces }: Layout): Promise<Buffer> {
  return pdfmake
    .createPdf({
      info: { title, creator: 'Narrative Desk' },
      pageSize: 'A4',
      pageMargins: [PAGE.margin, PAGE.margin, PAGE.margin, PAGE.margin + 4],
      defaultStyle: { fontSize: 10, lineHeight: 1.1, color: INK.ink },
      styles: {
        heading1: { fontSize: 13, bold: true, marginTop: 12, marginBottom: 5 },
        heading2: { fontSize: 10.5, bold: true, marginTop: 8, marginBottom: 3 },

        small: { fontSize: 8, color: INK.muted, marginBottom: 2 },
      },
      footer: (page, pages) => ({
        columns: [footer, { text: `${page} of ${pages}`, width: 50, alignment: 'right' }],
        style: 'small',
        margin: [PAGE.margin, 18, PAGE.margin, 0],
      }),
      content: [
        { text: inline([{ text: title }]), fontSize: 20, bold: true },
        { text: dateline, style: 'small', marginBottom: 10 },
        ...withHeadings(pieces),
      ],
    })
    .getBuffer()
}
