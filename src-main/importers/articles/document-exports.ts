import { parse } from 'node-html-parser'
import { isDate } from '../dates'
import { DAMAGED, FileError } from '../file-error'
import { openOfficeFile, wholeBytes, type Source } from '../source'
import { readOpening } from '../text-file'
import type { ArticleFile, ArticleRecord } from './records'
import { rtfText } from './rtf'
import { CUT_SHORT, indexOr, paragraphs, unwrapped } from './text-exports'

// The archives' downloads that are documents. They are parsed, and never shown or run.

/** The runs of lines that each end in one that matches, and what is left after the last. */
function endingAt(lines: string[], end: RegExp): { blocks: string[][]; rest: string[] } {
  const blocks: string[][] = [[]]
  for (const line of lines) {
    blocks.at(-1)!.push(line)
    if (end.test(line)) blocks.push([])
  }
  return { rest: blocks.pop()!, blocks }
}

function fileOf(source: Source, format: string, records: ArticleRecord[]): ArticleFile {
  if (records.length === 0)
    throw new FileError(source, undefined, `this is not a ${format} export with whole articles.`)
  return { format, records: () => records.map((record, i) => ({ row: i + 1, ...record })) }
}

const FACTIVA_END = /^Do[ck]umento? [A-Za-z0-9]{20,30}$/
const WORD_COUNT = /^[\d,. ]+ (words|mots|Wörter|palabras|parole|palavras)$/

/** An article's head has no labels: title, author, word count, date, time, source, codes, copyright. */
function factivaRecord(lines: string[]): ArticleRecord {
  const counted = lines.findIndex(
    (line, i) => WORD_COUNT.test(line.trim()) && isDate(lines[i + 1] ?? ''),
  )
  if (counted < 0) return { fault: 'the article has no word count and date.' }
  const above = paragraphs(lines.slice(0, counted)).split('\n\n')
  const head = lines.slice(counted + 2, indexOr(lines, /^\s*$/, counted))
  const body = lines
    .slice(counted + 2 + head.length, -1)
    .filter((line) => !/^Released: \d/.test(line))
  const gap = lines.slice(0, counted).findLastIndex((line, i) => !line.trim() && i < counted - 1)
  // An author's line stands between the title's empty line and the word count.
  const hasAuthor = Boolean(lines[counted - 1]?.trim()) && gap >= 0 && above.length > 1
  return {
    id: lines.at(-1)!.split(' ')[1],
    date: lines[counted + 1],
    source: head.find((line) => !/^\d\d?:\d\d/.test(line)),
    title: above.at(hasAuthor ? -2 : -1)?.replace(/\s+/g, ' '),
    text: unwrapped(body),
  }
}

export async function openFactivaRtf(source: Source): Promise<ArticleFile> {
  const text = rtfText((await wholeBytes(source)).toString('latin1'))
  if (text === undefined) throw new FileError(source, undefined, DAMAGED)
  const { blocks } = endingAt(
    text.split('\n').map((line) => line.trimEnd()),
    FACTIVA_END,
  )
  return fileOf(source, 'Factiva', blocks.map(factivaRecord))
}

const MAX_PAGE_CHARACTERS = 100e6

/** Factiva's "Full Article/Report plus Indexing" page, whose rows have codes such as HD and PD. */
export async function openFactivaHtml(source: Source): Promise<ArticleFile> {
  const html = await readOpening(source, MAX_PAGE_CHARACTERS)
  const records = parse(html)
    .querySelectorAll('div.article > table')
    .map((table) => {
      const rows = table.querySelectorAll('tr').map((row) => row.querySelectorAll('td'))
      const field = (code: string) =>
        paragraphs(
          rows.find(([label]) => label?.text.trim() === code)?.[1]?.structuredText.split('\n') ??
            [],
        )
      return {
        id: field('AN').split(' ').at(-1),
        date: field('PD'),
        source: field('SN'),
        title: field('HD'),
        text: paragraphs([field('LP'), field('TD')]),
      }
    })
  if (/class="article /.test(html) && !/<\/html>/i.test(html))
    throw new FileError(source, undefined, CUT_SHORT)
  return fileOf(source, 'Factiva', records)
}

function nexisRecord(lines: string[]): ArticleRecord {
  const body = lines.indexOf('Body')
  const head = lines.slice(0, Math.max(0, body))
  const dated = head.findLastIndex(isDate)
  if (dated < 0) return { fault: 'the article has no date line above its body.' }
  const end = indexOr(lines, /^(Load-Date:|(Classification|Graphic|End of Document)$)/, body)
  return {
    date: head[dated],
    source: head[dated - 1],
    title: head[dated - 2],
    text: paragraphs(lines.slice(body + 1, end)),
  }
}

export async function openNexisUni(source: Source): Promise<ArticleFile> {
  const { part } = await openOfficeFile(source, 'word/document.xml')
  const xml = new TextDecoder().decode(part).replaceAll('<w:br/>', '<w:t> </w:t>')
  const lines = xml
    .split('</w:p>')
    .map((paragraph) =>
      parse(paragraph.match(/(?<=<w:t(?: [^<>]*)?>)[^<]+/g)?.join('') ?? '').text.trim(),
    )
    .filter(Boolean)
  const { blocks, rest } = endingAt(lines, /^End of Document$/)
  return fileOf(
    source,
    'Nexis Uni',
    [...blocks, ...(rest.includes('Body') ? [rest] : [])].map(nexisRecord),
  )
}
