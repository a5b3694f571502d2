import type { Article } from '../../project/articles'
import { FileError } from '../file-error'
import type { Source } from '../source'
import { columnKey } from '../table'

export const FIELDS = ['date', 'title', 'text', 'source', 'id'] as const
export type Field = (typeof FIELDS)[number]

/** The column that holds each field. An empty name means none. */
export type Columns = Partial<Record<Field, string>>

/** An article with its date as written, or the reason why a row is none. */
export type ArticleRecord = { row?: number } & (Partial<Article> | { fault: string })

export interface ArticleFile {
  format: string
  /** A table's columns, and which were taken for what. */
  names?: string[]
  columns?: Columns
  /** Each call reads the file again. */
  records(): AsyncIterable<ArticleRecord> | Iterable<ArticleRecord>
}

/** The names that each field goes by, best first. */
const KNOWN_NAMES: Record<Field, string[]> = {
  id: ['id', 'articleid', 'docid', 'documentid'],
  date: [
    'date',
    'publicationdate',
    'pubdate',
    'published',
    'publishedat',
    'datetime',
    'timestamp',
    'dato',
    'datum',
  ],
  source: ['source', 'publication', 'newspaper', 'outlet', 'medium', 'kilde'],
  title: ['title', 'headline', 'heading', 'tittel'],
  text: ['text', 'body', 'fulltext', 'content', 'article', 'tekst'],
}

export const keysFor = (field: Field, given: Columns) =>
  given[field] === undefined ? KNOWN_NAMES[field] : [columnKey(given[field])].filter(Boolean)

export function matchColumns(names: string[], given: Columns): Record<Field, string> {
  const keys = names.map(columnKey)
  const nameOf = (field: Field) =>
    names[keys.indexOf(keysFor(field, given).find((key) => keys.includes(key)) ?? '?')] ?? ''
  return Object.fromEntries(FIELDS.map((field) => [field, nameOf(field)])) as Record<Field, string>
}

/** Refuses a table that lacks a column which is needed, or which the user named. */
export function checkColumns(source: Source, names: string[], given: Columns): void {
  const found = matchColumns(names, given)
  const field =
    FIELDS.find((one) => given[one] && !found[one]) ??
    (!found.date ? 'date' : !found.text && !found.title ? 'text' : undefined)
  if (!field) return
  throw new FileError(
    source,
    undefined,
    `there is no "${given[field] || field}" column, only ${names.slice(0, 12).join(', ')}. ` +
      `Say which holds the ${field} (--column ${field}=NAME), or import the file as series.`,
  )
}

export function fieldReader(names: string[], given: Columns) {
  const found = matchColumns(names, given)
  const [date, title, text, source, id] = FIELDS.map((field) =>
    found[field] ? names.indexOf(found[field]) : -1,
  )
  return (cells: unknown[]): Article => ({
    id: textOf(cells[id]),
    date: textOf(isTimestamp(cells[date]) ? new Date(cells[date]) : cells[date]),
    source: textOf(cells[source]),
    title: textOf(cells[title]),
    text: textOf(cells[text]),
  })
}

/** pandas writes dates to JSON as milliseconds from 1970. */
const isTimestamp = (value: unknown): value is number =>
  typeof value === 'number' && (value % 86_400_000 === 0 || String(value).length === 13)

function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '')
  if (value instanceof Date) return value.toJSON() ?? ''
  if (Array.isArray(value)) return value.map(textOf).join('\n\n')
  // News services give the source as { id, name }.
  return 'name' in value ? textOf(value.name) : Object.values(value).map(textOf).join('\n\n')
}
