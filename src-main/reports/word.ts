import { sum } from 'd3-array'
import {
  AlignmentType,
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  LevelFormat,
  Packer,
  PageNumber,
  Paragraph,
  SimpleField,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  VerticalAlignTable,
  WidthType,
  type INumberingOptions,
  type IParagraphOptions,
} from 'docx'
import { pageSize } from '../figures/draw/chart'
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
import { chartPng, INK } from './pictures'

// Word counts lengths in twentieths of a point, type in half points, and pictures in pixels.
const PAGE = { margin: 1120, width: 11_906 - 2 * 1120 }
const TWIPS_A_PIXEL = 15
const hex = (colour: string) => colour.slice(1)

const inline = (runs: Run[]) =>
  runs.flatMap(({ text, bold, italic }) =>
    text.split('\n').map(
      (line, i) =>
        new TextRun({
          text: line,
          bold: bold || undefined,
          italics: italic || undefined,
          break: i ? 1 : undefined,
        }),
    ),
  )

const small = (text: string, options?: IParagraphOptions) =>
  text ? [new Paragraph({ style: 'Note', text, ...options })] : []

/** The number is a field, so Word can renumber and list the captions. */
function caption({ label, title, subtitle }: Captioned): Paragraph[] {
  const [kind, number] = label.split(' ')
  const children = [
    new TextRun(`${kind} `),
    new SimpleField(`SEQ ${kind} \\* ARABIC`, number),
    new TextRun(`. ${title}`),
  ]
  return [new Paragraph({ style: 'Caption', children }), ...small(subtitle, { keepNext: true })]
}

const closing = (note: string) =>
  new Paragraph({
    style: 'Note',
    text: note,
    spacing: { before: 60, after: note ? 200 : 0 },
  })

function grid(rows: TableRow[], shares: number[]): Table {
  const columnWidths = shares.map((share) => Math.floor((PAGE.width * share) / sum(shares)))
  return new Table({
    rows,
    columnWidths,
    width: { size: PAGE.width, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
  })
}

function table(piece: TablePiece): Table {
  const { header, isNumeric, rows, widths } = piece
  const size = isWide(piece) ? 15 : 17
  const hasMarks = markedColumns(piece)
  const row = ({ cells, marks, strong }: TablePiece['rows'][number], isHeader = false) =>
    new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: cells.map(
        (text, column) =>
          new TableCell({
            verticalAlign: isHeader ? VerticalAlignTable.BOTTOM : VerticalAlignTable.TOP,
            margins: {
              top: 40,
              bottom: 40,
              left: column === 0 ? 0 : isNumeric[column] ? 50 : 140,
              right: 30,
            },
            borders: {
              bottom: {
                style: BorderStyle.SINGLE,
                size: 4,
                color: hex(isHeader ? INK.ink : INK.line),
              },
            },
            children: [
              new Paragraph({
                style: 'Cell',
                keepNext: isHeader || isUnbroken(piece),
                alignment: isNumeric[column] ? AlignmentType.RIGHT : AlignmentType.LEFT,
                // Stars hang outside the column, so that the digits line up.
                indent: hasMarks[column]
                  ? { right: 70 * (3 - (marks[column]?.length ?? 0)) }
                  : undefined,
                children: [new TextRun({ text: text + (marks[column] ?? ''), bold: strong, size })],
              }),
            ],
          }),
      ),
    })
  return grid(
    [row({ cells: header, marks: [], strong: true }, true), ...rows.map((one) => row(one))],
    widths,
  )
}

export function write({ title, dateline, footer, pieces }: Layout): Promise<Buffer> {
  const lists: INumberingOptions['config'][number][] = []

  /** `within` places a paragraph in a list or a quotation. */
  function piece(one: Piece, within: IParagraphOptions = {}, depth = 0): (Paragraph | Table)[] {
    switch (one.type) {
      case 'heading':
        return [
          new Paragraph({
            heading: one.level === 1 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2,
            children: inline(one.runs),
          }),
        ]
      case 'paragraph':
        return [
          new Paragraph({
            widowControl: true,
            keepLines: true,
            ...within,
            style: one.isSmall ? `${within.style ?? ''}Note` : within.style,
            children: inline(one.runs),
          }),
        ]
      case 'list': {
        const [reference, indent] = [`list-${lists.length}`, { left: 400 * (depth + 1) }]
        const marker =
          one.start === undefined
            ? { format: LevelFormat.BULLET, text: '•' }
            : { format: LevelFormat.DECIMAL, text: '%1.', start: one.start }
        lists.push({
          reference,
          levels: [
            { level: 0, ...marker, style: { paragraph: { indent: { ...indent, hanging: 300 } } } },
          ],
        })
        return one.items.flatMap((item) =>
          item.flatMap((part, i) =>
            piece(part, i ? { indent } : { numbering: { reference, level: 0 } }, depth + 1),
          ),
        )
      }
      case 'quote':
        return one.pieces.flatMap((part, i) =>
          piece(part, { style: 'Quote', keepNext: i < one.pieces.length - 1 }, depth),
        )
      case 'numbers': {
        const cells = one.items.map(
          ({ label, value, detail }) =>
            new TableCell({
              shading: { fill: hex(INK.sand) },
              margins: { top: 140, bottom: 100, left: 180, right: 180 },
              children: [
                ...small(label),
                new Paragraph({
                  style: 'Cell',
                  children: [new TextRun({ text: value, bold: true, size: 40 })],
                }),
                ...small(detail),
              ],
            }),
        )
        return [
          grid(
            [new TableRow({ children: cells, cantSplit: true })],
            cells.map(() => 1),
          ),
          new Paragraph({ style: 'Cell' }),
        ]
      }
      case 'chart': {
        const [size, width] = [pageSize(one.chart), Math.floor(PAGE.width / TWIPS_A_PIXEL)]
        const image = new ImageRun({
          type: 'png',
          data: chartPng(one.chart),
          transformation: { width, height: (width * size.height) / size.width },
          altText: { name: one.label, description: one.title },
        })
        return [
          ...caption(one),
          new Paragraph({ style: 'Cell', keepNext: true, children: [image] }),
          closing(one.note),
        ]
      }
      case 'table':
        return [...caption(one), table(one), closing(one.note)]
    }
  }

  const children = [
    new Paragraph({ heading: HeadingLevel.TITLE, text: title }),
    ...small(dateline, { spacing: { after: 220 } }),
    ...pieces.flatMap((one) => piece(one)),
  ]
  const heading = (size: number, before: number) => ({
    run: { size, bold: true, color: hex(INK.ink) },
    paragraph: { keepNext: true, spacing: { before, after: 90 } },
  })
  const note = { size: 16, color: hex(INK.muted) }
  const quoted = {
    indent: { left: 220 },
    keepLines: true,
    border: { left: { style: BorderStyle.SINGLE, size: 18, space: 8, color: hex(INK.line) } },
  }
  const pageNumber = new TextRun({
    children: [' · page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES],
  })
  return Packer.toBuffer(
    new Document({
      title,
      creator: '',
      lastModifiedBy: 'Narrative Desk',
      numbering: { config: lists },
      styles: {
        default: {
          document: {
            run: { font: 'Arial', size: 20, color: hex(INK.ink) },
            paragraph: { spacing: { after: 120, line: 264, lineRule: 'auto' } },
          },
          title: heading(40, 0),
          heading1: heading(26, 260),
          heading2: heading(21, 160),
        },
        paragraphStyles: [
          { id: 'Normal', name: 'Normal', quickFormat: true },
          {
            id: 'Caption',
            name: 'caption',
            run: { bold: true },
            paragraph: { keepNext: true, spacing: { before: 180, after: 20 } },
          },
          {
            id: 'Note',
            name: 'Note',
            run: note,
            paragraph: { keepLines: true, spacing: { after: 50 } },
          },
          {
            id: 'Cell',
            name: 'Cell',
            paragraph: { spacing: { after: 0, line: 240, lineRule: 'auto' } },
          },
          {
            id: 'Quote',
            name: 'Quote',
            paragraph: { ...quoted, spacing: { before: 120, after: 30 } },
          },
          {
            id: 'QuoteNote',
            name: 'Quote source',
            run: note,
            paragraph: { ...quoted, spacing: { after: 140 } },
          },
        ],
      },
      sections: [
        {
          properties: {
            page: {
              margin: {
                top: PAGE.margin,
                bottom: PAGE.margin,
                left: PAGE.margin,
                right: PAGE.margin,
                footer: 560,
              },
            },
          },
          footers: {
            default: new Footer({
              children: [
                new Paragraph({ style: 'Note', children: [new TextRun(footer), pageNumber] }),
              ],
            }),
          },
          children,
        },
      ],
    }),
  )
}
