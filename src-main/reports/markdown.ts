import { markdownText } from './escape'
import { markdownTable } from './formats'
import type { Captioned, Layout, Piece, Run } from './layout'
import { chartSvg } from './pictures'

function inline(runs: Run[]): string {
  const styled = runs.map(({ text, bold, italic }) => {
    const stress = '*'.repeat((bold ? 2 : 0) + (italic ? 1 : 0))
    // Emphasis may not start or end with a space.
    return markdownText(text).replace(/\S(.*\S)?/g, (words) => stress + words + stress)
  })
  return styled.join('').trim().replace(/\n\s*/g, '\\\n')
}

const stressed = (text: string, style: 'bold' | 'italic') => inline([{ text, [style]: true }])
const together = (...parts: string[]) => parts.filter(Boolean).join('\n\n')
const indented = (text: string, first: string, rest = first) =>
  first + text.replaceAll('\n', `\n${rest}`)

/** Charts are embedded at the end, so that the report is one file. */
export function write({ title, dateline, footer, pieces }: Layout): string {
  const images: string[] = []
  const figure = ({ label, title, subtitle, note }: Captioned, body: string) =>
    together(
      stressed(`${label}. ${title}`, 'bold'),
      inline([{ text: subtitle }]),
      body,
      stressed(note, 'italic'),
    )
  const all = (some: Piece[]) => together(...some.map(piece))

  function piece(one: Piece): string {
    switch (one.type) {
      case 'heading':
        return `${'#'.repeat(one.level + 1)} ${inline(one.runs).replaceAll('\\\n', ' ')}`
      case 'paragraph':
        return inline(one.runs)
      case 'list':
        return one.items
          .map((item, i) => {
            const marker = one.start === undefined ? '- ' : `${one.start + i}. `
            return indented(all(item), marker, ' '.repeat(marker.length))
          })
          .join('\n')
      case 'quote':
        return indented(all(one.pieces), '> ')
      case 'numbers':
        return one.items
          .map(
            ({ label, value, detail }) =>
              `- ${markdownText(label)}: ${stressed(value, 'bold')}. ${markdownText(detail)}`,
          )
          .join('\n')
      case 'chart':
        images.push(
          `[${one.label}]: data:image/svg+xml;base64,${Buffer.from(chartSvg(one.chart)).toString('base64')}`,
        )
        return figure(one, `![${markdownText(one.title)}][${one.label}]`)
      case 'table': {
        const rows = one.rows.map(({ cells, marks }) => cells.map((text, i) => text + marks[i]))
        return figure(one, markdownTable(one.header, rows, one.isNumeric).trimEnd())
      }
    }
  }
  return `${together(`# ${markdownText(title)}`, stressed(dateline, 'italic'), all(pieces), '---', markdownText(footer), ...images)}\n`
}
