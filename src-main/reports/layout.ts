import { max, sum } from 'd3-array'
import type { Chart, Citation, Figure, KeyFigures, TableFigure } from '../figures/figure'
import { joined, listed, longDate } from '../figures/format'
import { cellText, isTextColumn } from '../figures/tabulate'
import type { Block, Draft, TextNode } from './document'

// A report as pieces with nothing left to decide, so that the four formats say the same.

export interface Run {
  /** May hold line breaks. */
  text: string
  bold?: boolean
  italic?: boolean
}

export interface Captioned {
  /** "Figure 2" or "Table 1". */
  label: string
  title: string
  subtitle: string
  note: string
}

export interface TablePiece extends Captioned {
  type: 'table'
  header: string[]
  isNumeric: boolean[]
  /** Each column's share of the page's width. */
  widths: number[]
  rows: { cells: string[]; marks: string[]; strong: boolean }[]
}

export const isUnbroken = ({ rows }: TablePiece) => rows.length <= 32
/** It is set in smaller type. */
export const isWide = ({ header }: TablePiece) => header.length > 7
export const markedColumns = ({ header, rows }: TablePiece) =>
  header.map((_, column) => rows.some(({ marks }) => marks[column]))

export type Piece =
  | { type: 'heading'; level: 1 | 2; runs: Run[] }
  | { type: 'paragraph'; runs: Run[]; isSmall?: boolean }
  | { type: 'list'; start?: number; items: Piece[][] }
  | { type: 'quote'; pieces: Piece[] }
  | { type: 'numbers'; items: KeyFigures['items'] }
  | (Captioned & { type: 'chart'; chart: Chart })
  | TablePiece

export interface Layout {
  title: string
  /** Under the title. */
  dateline: string
  /** At the foot of each page. */
  footer: string
  pieces: Piece[]
}

/** XML forbids control characters and half emoji, and Word refuses a file that has one. */
const printable = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string'
      ? part.toWellFormed().replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, ' ')
      : part,
  ) as T

const plain = (text: string, isSmall?: boolean): Piece => ({
  type: 'paragraph',
  runs: [{ text }],
  isSmall,
})

function tableBody(figure: TableFigure) {
  const longest = (texts: string[]) => max(texts, ({ length }) => length) ?? 0
  const characters = figure.columns.map((column, i) => {
    const cells = figure.rows.map((row) => cellText(column, row.cells[i]))
    // A heading may take two lines.
    return (
      2 +
      Math.max(
        longest(column.title.split(' ')),
        column.title.length / 2,
        Math.min(40, longest(cells)),
      )
    )
  })
  return {
    header: figure.columns.map(({ title }) => title),
    widths: characters.map((count) => count / sum(characters)),
    isNumeric: figure.columns.map((_, column) => !isTextColumn(figure, column)),
    rows: figure.rows.map(({ cells, marks, strong = false }) => ({
      cells: cells.map((cell, column) => cellText(figure.columns[column], cell)),
      marks: cells.map((_, column) => marks?.[column] ?? ''),
      strong,
    })),
  }
}

/** `recipe` is named by a report that has no blocks. */
export function layOut(
  draft: Draft,
  blocks: Map<string, Block>,
  about: { simulated: boolean; recipe: string },
): Layout {
  const counts = { Figure: 0, Table: 0 }
  const references: Citation[] = []

  function figurePieces(figure: Figure): Piece[] {
    const { title, subtitle = '', note = '' } = figure
    const captioned = (kind: keyof typeof counts) => ({
      label: `${kind} ${++counts[kind]}`,
      title,
      subtitle,
      note,
    })
    switch (figure.kind) {
      case 'chart':
        return [{ type: 'chart', chart: figure.chart, ...captioned('Figure') }]
      case 'table':
        return [{ type: 'table', ...tableBody(figure), ...captioned('Table') }]
      case 'numbers':
        return [{ type: 'numbers', items: figure.items }, ...(note ? [plain(note, true)] : [])]
      case 'prose':
        return figure.paragraphs.map((text) => plain(text))
      case 'quotes':
        return figure.quotes.map(({ text, from }) => {
          const number =
            references.findIndex(({ id }) => id === from.id) + 1 || references.push(from)
          const source = [from.source, longDate(from.date)].filter(Boolean).join(', ')
          return {
            type: 'quote',
            pieces: [plain(`“${text}”`), plain(`${source} [${number}]`, true)],
          }
        })
    }
  }

  function piecesOf({ type, attrs = {}, content = [] }: TextNode): Piece[] {
    if (type === 'frozen') {
      const block = blocks.get(String(attrs.key))
      if (!block) throw new Error('The report has a block from another project. Remove it first.')
      return figurePieces(block.figure)
    }
    if (type === 'bulletList' || type === 'orderedList')
      return [
        {
          type: 'list',
          start: type === 'orderedList' ? Number(attrs.start) || 1 : undefined,
          items: content.map(piecesOf),
        },
      ]
    if (type === 'blockquote') return [{ type: 'quote', pieces: content.flatMap(piecesOf) }]
    if (type !== 'paragraph' && type !== 'heading') return content.flatMap(piecesOf)
    const runs = content.map(({ text = '\n', marks = [] }) => ({
      text,
      bold: marks.some((mark) => mark.type === 'bold'),
      italic: marks.some((mark) => mark.type === 'italic'),
    }))
    if (!runs.some(({ text }) => text.trim())) return []
    return [type === 'heading' ? { type, level: attrs.level === 3 ? 2 : 1, runs } : { type, runs }]
  }

  const pieces = piecesOf(draft.content)
  if (references.length) {
    pieces.push({ type: 'heading', level: 1, runs: [{ text: 'References' }] })
    references.forEach(({ id, date, source, title }, i) =>
      pieces.push(
        plain(
          joined(
            `[${i + 1}]`,
            title && `“${title}”.`,
            source && `${source},`,
            `${longDate(date)}. Article ${id}.`,
          ),
          true,
        ),
      ),
    )
  }
  const used = [...blocks.values()]
  const recipes = used.length ? [...new Set(used.map(({ recipe }) => recipe))] : [about.recipe]
  const outdated = [...new Set(used.flatMap((block) => block.outdated))]
  return printable({
    title: draft.title,
    dateline: joined(
      used.length &&
        `Figures as of ${listed([...new Set(used.map(({ made }) => made.slice(0, 10)).sort())].map(longDate))}.`,
      about.simulated && 'The economy and its news are simulated: nothing here is real.',
      outdated.length &&
        `Some steps were then out of date, such as ${listed(outdated.slice(0, 3))}.`,
    ),
    footer: `Narrative Desk ${recipes.length > 1 ? 'recipes' : 'recipe'} ${listed(recipes)}`,
    pieces,
  })
}
