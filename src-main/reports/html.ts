import { htmlText } from './escape'
import type { Captioned, Layout, Piece, Run, TablePiece } from './layout'
import { chartSvg, INK } from './pictures'

const STYLE = `
body { max-width: 720px; margin: 48px auto; padding: 0 20px; color: ${INK.ink}; font: 15px/1.55 Roboto, Arial, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 28px; line-height: 1.2 } h2 { margin: 32px 0 8px; font-size: 19px } h3 { font-size: 15px }
h2, h3 { break-after: avoid } figure, blockquote, .numbers { break-inside: avoid }
small, footer { color: ${INK.muted}; font-size: 12px } small { display: block; margin: 2px 0 }
figure { margin: 22px 0 } figcaption { margin-bottom: 6px } svg { width: 100%; height: auto; overflow: visible }
blockquote { margin: 14px 0; padding-left: 14px; border-left: 3px solid ${INK.line} } blockquote p { margin: 0 }
table { width: 100%; margin-bottom: 6px; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 3px 5px; border-bottom: 1px solid ${INK.line}; text-align: left } th { border-color: ${INK.ink}; vertical-align: bottom }
.number { text-align: right } .strong { font-weight: bold } .mark { display: inline-block; width: 0 }
.numbers { display: flex; gap: 24px; margin: 18px 0 8px; padding: 12px 16px; background: ${INK.sand} } .numbers div { flex: 1 } .numbers b { font-size: 26px }
footer { margin-top: 36px; padding-top: 8px; border-top: 1px solid ${INK.line} }`

const small = (text: string) => (text ? `<small>${htmlText(text)}</small>` : '')

const inline = (runs: Run[]) =>
  runs
    .map(({ text, bold, italic }) => {
      const plain = htmlText(text).replaceAll('\n', '<br>')
      const slanted = italic ? `<em>${plain}</em>` : plain
      return bold ? `<strong>${slanted}</strong>` : slanted
    })
    .join('')

const figure = ({ label, title, subtitle, note }: Captioned, body: string) =>
  `<figure><figcaption><b>${label}. ${htmlText(title)}</b>${small(subtitle)}</figcaption>${body}${small(note)}</figure>`

function table({ header, isNumeric, rows }: TablePiece): string {
  const cell = (tag: string, text: string, column: number, mark = '') =>
    `<${tag}${isNumeric[column] ? ' class="number"' : ''}>${htmlText(text)}${mark && `<span class="mark">${htmlText(mark)}</span>`}</${tag}>`
  const body = rows.map(
    ({ cells, marks, strong }) =>
      `<tr${strong ? ' class="strong"' : ''}>${cells.map((text, i) => cell('td', text, i, marks[i])).join('')}</tr>`,
  )
  return `<table><thead><tr>${header.map((text, i) => cell('th', text, i)).join('')}</tr></thead><tbody>${body.join('\n')}</tbody></table>`
}

function piece(one: Piece): string {
  switch (one.type) {
    case 'heading':
      return `<h${one.level + 1}>${inline(one.runs)}</h${one.level + 1}>`
    case 'paragraph':
      return one.isSmall ? `<small>${inline(one.runs)}</small>` : `<p>${inline(one.runs)}</p>`
    case 'list': {
      const items = one.items.map((item) => `<li>${item.map(piece).join('')}</li>`).join('')
      return one.start === undefined
        ? `<ul>${items}</ul>`
        : `<ol start="${one.start}">${items}</ol>`
    }
    case 'quote':
      return `<blockquote>${one.pieces.map(piece).join('')}</blockquote>`
    case 'numbers':
      return `<div class="numbers">${one.items.map(({ label, value, detail }) => `<div>${small(label)}<b>${htmlText(value)}</b>${small(detail)}</div>`).join('')}</div>`
    case 'chart':
      return figure(one, chartSvg(one.chart))
    case 'table':
      return figure(one, table(one))
  }
}

/** One file that loads nothing and runs nothing. */
export const write = ({ title, dateline, footer, pieces }: Layout) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${htmlText(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${htmlText(title)}</h1>
${small(dateline)}
${pieces.map(piece).join('\n')}
<footer>${htmlText(footer)}</footer>
</body>
</html>
`
