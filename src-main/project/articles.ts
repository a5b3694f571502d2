import { hash } from 'node:crypto'
import { firstDay, monthName, type Month, type Quarter } from '../stats/periods'
import type { Value } from './database'
import type { Project } from './project'

export interface Article {
  id: string
  date: string
  source: string
  title: string
  text: string
}

/** `key` is the row's number in this project. */
export type StoredArticle = Article & { key: number }

export interface Selection {
  from?: Quarter
  to?: Quarter
  /** In the place of `from` and `to`. */
  month?: Month
  /** Empty means all. */
  sources?: string[]
}

const COLUMNS = 'key, id, date, source, title, text'

export function whereSelected({
  from = 0,
  to,
  month,
  sources = [],
}: Selection): [string, ...Value[]] {
  const dates = month
    ? [month, month + 1].map(monthName)
    : [firstDay(from), to === undefined ? '9999' : firstDay(to + 1)]
  return sources.length
    ? [
        'date >= ? AND date < ? AND source IN (SELECT value FROM json_each(?))',
        ...dates,
        JSON.stringify(sources),
      ]
    : ['date >= ? AND date < ?', ...dates]
}

export interface Additions {
  added: number
  repeated: number
  /** Added under a longer id, because a different article had theirs. */
  renamed: number
}

/** Adds the articles that the project lacks. An empty id is made from the content. */
export async function addArticles(project: Project, articles: Article[]): Promise<Additions> {
  const byDigest = new Map(
    articles.map((article) => {
      const { id, date, source, title, text } = article
      return [hash('sha1', [id, date, source, title, text].join('\0')), article]
    }),
  )
  const present = async (column: 'digest' | 'id', values: string[]) => {
    const rows = await project.all<{ value: string }>(
      `SELECT ${column} AS value FROM articles WHERE ${column} IN (SELECT value FROM json_each(?))`,
      JSON.stringify(values),
    )
    return new Set(rows.map(({ value }) => value))
  }
  for (const digest of await present('digest', [...byDigest.keys()])) byDigest.delete(digest)
  const taken = await present(
    'id',
    [...byDigest.values()].map(({ id }) => id),
  )

  let renamed = 0
  const rows = [...byDigest].map(([digest, { id, date, source, title, text }]) => {
    const short = digest.slice(0, 12)
    const unique = id === '' ? `${date}-${short}` : taken.has(id) ? `${id}~${short}` : id
    if (id !== '' && unique !== id) renamed++
    taken.add(unique)
    return [unique, digest, parseInt(digest.slice(0, 9), 16), date, source, title, text]
  })
  const before = await project.get<{ key: number }>(
    'SELECT coalesce(max(key), 0) AS key FROM articles',
  )
  await project.insert(
    'INSERT INTO articles (id, digest, checksum, date, source, title, text) VALUES ?',
    rows,
  )
  await project.run(
    'INSERT INTO article_words (rowid, title, text) SELECT key, title, text FROM articles WHERE key > ?',
    before!.key,
  )
  return { added: rows.length, repeated: articles.length - rows.length, renamed }
}

/** In an order that does not depend on the order of importing. */
export function readArticles(
  project: Project,
  selection: Selection = {},
): Promise<StoredArticle[]> {
  const [where, ...values] = whereSelected(selection)
  return project.all(`SELECT ${COLUMNS} FROM articles WHERE ${where} ORDER BY date, id`, ...values)
}

export function articlesByKey(project: Project, keys: number[]): Promise<StoredArticle[]> {
  return project.all(
    `SELECT articles.key, articles.id, date, source, title, text
     FROM json_each(?) AS wanted JOIN articles ON articles.key = wanted.value ORDER BY wanted.key`,
    JSON.stringify(keys),
  )
}

export function articleById(project: Project, id: string): Promise<StoredArticle | undefined> {
  return project.get(`SELECT ${COLUMNS} FROM articles WHERE id = ?`, id)
}

export function articleChecksums(
  project: Project,
  selection: Selection,
): Promise<{ key: number; checksum: number }[]> {
  const [where, ...values] = whereSelected(selection)
  return project.all(
    `SELECT key, checksum FROM articles WHERE ${where} ORDER BY checksum`,
    ...values,
  )
}

export interface Extent {
  count: number
  first: string | null
  last: string | null
  /** Changes when any article joins or leaves the selection. */
  checksum: string
}

export async function extentOf(project: Project, selection: Selection = {}): Promise<Extent> {
  const [where, ...values] = whereSelected(selection)
  return (await project.get<Extent>(
    `SELECT count(*) AS count, min(date) AS first, max(date) AS last,
            CAST(coalesce(sum(checksum), 0) AS TEXT) AS checksum
     FROM articles WHERE ${where}`,
    ...values,
  ))!
}

export function sourcesOf(
  project: Project,
): Promise<{ source: string; count: number; first: string; last: string }[]> {
  return project.all(
    `SELECT source, count(*) AS count, min(date) AS first, max(date) AS last
     FROM articles GROUP BY source ORDER BY count DESC, source`,
  )
}

export function monthlyCounts(
  project: Project,
  selection: Selection = {},
): Promise<{ month: string; count: number; checksum: string }[]> {
  const [where, ...values] = whereSelected(selection)
  return project.all(
    `SELECT substr(date, 1, 7) AS month, sum(count) AS count, CAST(sum(checksum) AS TEXT) AS checksum
     FROM (SELECT date, count(*) AS count, sum(checksum) AS checksum
           FROM articles WHERE ${where} GROUP BY date)
     GROUP BY month`,
    ...values,
  )
}

export async function hasArticles(project: Project): Promise<boolean> {
  return (await project.get('SELECT 1 FROM articles LIMIT 1')) !== undefined
}
