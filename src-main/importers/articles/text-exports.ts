import { isDate } from '../dates'
import { FileError } from '../file-error'
import type { Source } from '../source'
import { MAX_ROW_CHARACTERS, readLines, ROW_TOO_LONG } from '../text-file'
import type { ArticleRecord } from './records'

// The plain-text downloads of the news archives.

export interface TextExport {
  format: string
  /** Tells it from a file's opening. */
  signature: RegExp
  /** The line between two articles. */
  rule: RegExp
  /** Nothing for a cover page or a footer. */
  read(lines: string[], isLast: boolean): ArticleRecord | undefined
}

export const CUT_SHORT = 'the last article has no end: the export was cut short. Download it again.'

export const indexOr = (lines: string[], pattern: RegExp, from = 0) => {
  const index = lines.findIndex((line, i) => i >= from && pattern.test(line))
  return index < 0 ? lines.length : index
}

export const paragraphs = (lines: string[]) =>
  lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n\n')

/** Joins lines that were broken at the margin. */
export const unwrapped = (lines: string[]) =>
  paragraphs(
    lines
      .join('\n')
      .split(/\n\s*\n/)
      .map((part) => part.replace(/\s+/g, ' ')),
  )

class CutShort extends Error {}

const PROQUEST_FIELDS =
  /^(CAPTION|CREDIT|Credit|Subject|Business indexing term|Location|People|Company \/ organization|Identifier \/ keyword|Title|Author|Publication title|Publication year|Publication date|ProQuest document ID):/

const PROQUEST: TextExport = {
  format: 'ProQuest',
  signature: /^_{40,}\s*$[^]*^(Publication info|ProQuest document ID):/m,
  rule: /^_{40,}$/,
  read(lines, isLast) {
    // The body may have a line that starts like a field, so the last one counts.
    const field = (name: string) =>
      lines
        .findLast((line) => line.startsWith(`${name}:`))
        ?.slice(name.length + 1)
        .trim()
    const date = field('Publication date')
    if (!date && !field('Publication info') && !field('Full text')) return undefined
    if (isLast && !field('Database')) throw new CutShort()
    const part = (name: string, end: RegExp) => {
      const start = lines.findIndex((line) => line.startsWith(`${name}:`))
      // Of the fields after the body, only those that follow an empty line are ProQuest's own.
      const stop = lines.findIndex(
        (line, i) => i > start && end.test(line) && (!lines[i - 1] || /^C/.test(line)),
      )
      const text = paragraphs(lines.slice(start, stop < 0 ? undefined : stop))
      return start < 0
        ? ''
        : text
            .slice(name.length + 1)
            .trim()
            .replace(/^(Not|None) available\.$/, '')
    }
    return {
      id: field('ProQuest document ID'),
      date,
      source: field('Publication title')?.split(';')[0],
      title: field('Title') ?? lines.find(Boolean),
      text: part('Full text', PROQUEST_FIELDS) || part('Abstract', /^[A-Z][\w /]{2,30}:/),
    }
  },
}

const LEXIS_HEAD = /^(BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|EDITION):/
const LEXIS_FOOT =
  /^(LOAD-DATE|LANGUAGE|GRAPHIC|PUBLICATION-TYPE|JOURNAL-CODE|DOCUMENT-TYPE|SUBJECT|URL|CORRECTION):|^\s{4,}Copyright \d{4}/

const LEXISNEXIS: TextExport = {
  format: 'LexisNexis',
  signature: /^ +\d+ of \d+ DOCUMENTS?\s*$/m,
  rule: /^ +\d+ of \d+ DOCUMENTS?$/,
  read(lines, isLast) {
    const has = (pattern: RegExp) => lines.some((line) => pattern.test(line))
    // Where exports were joined, one's cover page follows the last article of another.
    const isCover = has(/^(Download|Print|Email) Request:/) && !has(/^(LENGTH|LOAD-DATE):/)
    if (isCover || !lines.some(Boolean)) return undefined
    const dated = lines.findIndex(isDate)
    if (dated < 0) return { fault: 'the article has no date line.' }
    const foot = indexOr(lines, LEXIS_FOOT, dated)
    if (isLast && foot === lines.length) throw new CutShort()
    // The date and the edition are centred, and the title is the first thing that is not.
    const [title = '', ...rest] = unwrapped(lines.slice(indexOr(lines, /^$/, dated), foot)).split(
      '\n\n',
    )
    const hasTitle = !LEXIS_HEAD.test(title)
    return {
      date: lines[dated],
      source: lines.find(Boolean),
      title: hasTitle ? title : '',
      text: rest.filter((part) => !LEXIS_HEAD.test(part)).join('\n\n'),
    }
  },
}

const ATEKST_BYLINE = /^(.{1,80}), (\d\d\.\d\d\.\d{4})( \d\d:\d\d)?$/

const ATEKST: TextExport = {
  format: 'Retriever Atekst',
  signature: /^Nyhetsklipp:|^-{40,}\s*\n.+, \d\d\.\d\d\.\d{4}/m,
  rule: /^={40,}$/,
  read(lines) {
    const rule = lines.findIndex((line) => /^-{40,}$/.test(line))
    const end = indexOr(lines, /^(Les hele nyheten|Se webartikkelen|©)/, rule)
    if (rule < 0) {
      return end < lines.length
        ? { fault: 'the article has no heading, and so no date.' }
        : undefined
    }
    // An excerpt around the search words may stand between the rule and the byline.
    const byline = indexOr(lines, ATEKST_BYLINE, rule)
    const [, source, date] = ATEKST_BYLINE.exec(lines[byline] ?? '') ?? []
    return {
      date,
      source,
      title: lines.slice(0, rule).findLast(Boolean),
      text:
        unwrapped(lines.slice(indexOr(lines, /^$/, byline), end)) ||
        unwrapped(lines.slice(rule + 1, byline)),
    }
  },
}

export const TEXT_EXPORTS = [PROQUEST, LEXISNEXIS, ATEKST]

export async function* exportRecords(
  source: Source,
  { rule, read }: TextExport,
): AsyncGenerator<ArticleRecord> {
  let block = { row: 1, lines: [] as string[], size: 0 }

  const finish = (isLast: boolean) => {
    try {
      const record = read(block.lines, isLast)
      return record ? [{ row: block.row, ...record }] : []
    } catch (error) {
      throw error instanceof CutShort ? new FileError(source, block.row, CUT_SHORT) : error
    }
  }
  for await (const { row, line } of readLines(source)) {
    if (rule.test(line.trimEnd())) {
      yield* finish(false)
      block = { row: row + 1, lines: [], size: 0 }
    } else block.lines.push(line.trimEnd())
    if ((block.size += line.length + 1) > MAX_ROW_CHARACTERS)
      throw new FileError(source, block.row, ROW_TOO_LONG)
  }
  yield* finish(true)
}
