import { isDate } from '../dates'
import { FileError } from '../file-error'
import { endingOf, type Source } from '../source'
import { findTable } from '../table'
import { MAX_ROW_CHARACTERS, readOpening } from '../text-file'
import { openFactivaHtml, openFactivaRtf, openNexisUni } from './document-exports'
import { openJson, openParquet } from './objects'
import type { ArticleFile, ArticleRecord, Columns } from './records'
import { articleHeader, openArticleTable } from './tables'
import { exportRecords, TEXT_EXPORTS } from './text-exports'

export interface ArticleLayout {
  columns?: Columns
  sheet?: string
}

/** A file of articles in the format that its name ends in or, for plain text, that its opening shows. */
export async function openArticles(
  source: Source,
  { columns = {}, sheet }: ArticleLayout,
): Promise<ArticleFile> {
  const ending = endingOf(source)
  if (['json', 'jsonl', 'ndjson'].includes(ending)) return openJson(source, columns)
  if (ending === 'parquet') return openParquet(source, columns)
  if (ending === 'rtf') return openFactivaRtf(source)
  if (ending === 'docx') return openNexisUni(source)
  if (['html', 'htm'].includes(ending)) return openFactivaHtml(source)
  if (['txt', 'md'].includes(ending)) return openPlainText(source, columns)
  if (['csv', 'tsv', 'tab', 'xlsx'].includes(ending))
    return openArticleTable(source, columns, sheet)
  const fault = `a .${ending} file cannot be read. Save it as text, CSV or .xlsx.`
  if (source.isMember) return single('another type', { fault })
  if (['pdf', 'doc', 'xls', 'ods'].includes(ending)) throw new FileError(source, undefined, fault)
  return openArticleTable(source, columns)
}

const single = (format: string, record: ArticleRecord): ArticleFile => ({
  format,
  records: () => [record],
})

async function openPlainText(source: Source, columns: Columns): Promise<ArticleFile> {
  const opening = await readOpening(source)
  const known = TEXT_EXPORTS.find(({ signature }) => signature.test(opening))
  if (known) return { format: known.format, records: () => exportRecords(source, known) }
  const date = dateInName(source.name)
  const isTable =
    /^.{0,200}[\t;|,]/m.test(opening) &&
    'header' in (await findTable(source, [articleHeader(columns)]))
  if (isTable || (!date && !source.isMember)) return openArticleTable(source, columns)
  if (!date)
    return single('a text', {
      fault: 'its name holds no date. Name it like "2020-03-31 title.txt".',
    })
  const text = await readOpening(source, MAX_ROW_CHARACTERS + 1)
  const name = source.name.replace(/\.\w+(\.gz)?$/i, '').replace(date.spelling, ' ')
  const title = name
    .split('/')
    .at(-1)!
    .replace(/^[\s_.-]+|[\s_.-]+$/g, '')
    .replaceAll('_', ' ')
  // A number that only tells the day's files apart is no title.
  return single('a text dated by its name', {
    date: date.written,
    title: /\p{L}/u.test(title) ? title : '',
    text,
  })
}

const DATE_IN_NAME = /(?<!\d)(\d{4}[-_./]\d\d[-_./]\d\d|\d\d[-_.]\d\d[-_.]\d{4}|\d{8})(?!\d)/g

/** The last date in a file's name or that is a folder's whole name, as in 2020/03/31/a.txt. */
function dateInName(name: string): { spelling: string; written: string } | undefined {
  return [...name.matchAll(DATE_IN_NAME)]
    .filter(
      ({ 0: spelling, index }) =>
        index > name.lastIndexOf('/') ||
        `/${name}`.includes(`/${spelling}/`) ||
        spelling.includes('/'),
    )
    .map(([spelling]) => ({ spelling, written: spelling.replace(/[_/]/g, '-') }))
    .findLast(({ written }) => isDate(written))
}
