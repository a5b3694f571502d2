import { hash } from 'node:crypto'
import { firstDay, monthName, type Month, type Quarter } from '../stats/periods'
import type { Value } from './database'
import type { Project } from './project'
import { tally } from './tallies'

export interface Article {
  id: string
  date: string
  source: string
  title: string
  text: string
}

/** `key` is the row's number in this project. */
export type StoredArticle = Article & { key: number }

/** An article without its words, which are most of the cost of reading it. */
export type ArticleHead = Pick<StoredArticle, 'key' | 'date' | 'source'>

export interface Selection {
  from?: Quarter
  to?: Quarter
  /** In the place of `from` and `to`. */
  month?: Month
  /** Empty means all. */
  sources?: string[]
  /** Also the articles and sources that the user has excluded from the analyses. */
  withExcluded?: boolean
}

/** True of an article's row if no analysis may read it. */
export const IS_EXCLUDED = '(key IN excluded_articles OR source IN excluded_sources)'

const COLUMNS = 'key, id, date, source, title, text'

export function whereSelected({
  from = 0,
  to,
  month,
  sources = [],
  withExcluded,
}: Selection): [string, ...Value[]] {
  const dates = month
    ? [month, month + 1].map(monthName)
    : [firstDay(from), to === undefined ? '9999' : firstDay(to + 1)]
  const where = `date >= ? AND date < ?${withExcluded ? '' : ` AND NOT ${IS_EXCLUDED}`}`
  return sources.length
    ? [`${where} AND source IN (SELECT value FROM json_each(?))`, ...dates, JSON.stringify(sources)]
    : [where, ...dates]
}

/** For a large import: fewer, larger pieces of the search index, and so less merging of them. */
export const widenIndexBuffer = (project: Project) =>
  project.script(`
    INSERT INTO article_words (article_words, rank) VALUES ('hashsize', 32000000);
    INSERT INTO article_words (article_words, rank) VALUES ('automerge', 12)`)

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
  const before = await articleCount(project)
  await project.insert(
    'INSERT INTO articles (id, digest, checksum, date, source, title, text) VALUES ?',
    rows,
  )
  await project.run(
    'INSERT INTO article_words (rowid, title, text) SELECT key, title, text FROM articles WHERE key > ?',
    before,
  )
  await tally(project, 'NOT INDEXED WHERE key > ?', before)
  return { added: rows.length, repeated: articles.length - rows.length, renamed }
}

/** In an order that does not depend on the order of importing. */
function selected<Row>(project: Project, columns: string, selection: Selection): Promise<Row[]> {
  const [where, ...values] = whereSelected(selection)
  return project.all(`SELECT ${columns} FROM articles WHERE ${where} ORDER BY date, id`, ...values)
}

export const readArticles = (project: Project, selection: Selection = {}) =>
  selected<StoredArticle>(project, COLUMNS, selection)

export const readArticleHeads = (project: Project, selection: Selection) =>
  selected<ArticleHead>(project, 'key, date, source', selection)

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

/** The keys of those of the ids that the project has. */
export async function keysOfIds(project: Project, ids: string[]): Promise<Map<string, number>> {
  const rows = await project.all<{ id: string; key: number }>(
    'SELECT id, key FROM articles WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  )
  return new Map(rows.map(({ id, key }) => [id, key]))
}

export async function requireArticle(project: Project, id: string): Promise<StoredArticle> {
  const article = await articleById(project, id)
  if (!article) throw new Error(`No article has the id ${id}.`)
  return article
}

/** Of the selected articles, or of those `among` some keys. */
export function articleChecksums(
  project: Project,
  selection: Selection,
  among?: number[],
): Promise<{ key: number; checksum: number }[]> {
  const [where, ...values] = whereSelected(selection)
  const only = among ? 'NOT INDEXED WHERE key IN (SELECT value FROM json_each(?)) AND' : 'WHERE'
  return project.all(
    `SELECT key, checksum FROM articles ${only} ${where} ORDER BY checksum`,
    ...(among ? [JSON.stringify(among)] : []),
    ...values,
  )
}

/** Only the latest articles are ever removed, so the last key counts them. */
export async function articleCount(project: Project): Promise<number> {
  const last = await project.get<{ key: number }>(
    'SELECT coalesce(max(key), 0) AS key FROM articles',
  )
  return last!.key
}

export async function hasArticles(project: Project): Promise<boolean> {
  return (await project.get('SELECT 1 FROM articles LIMIT 1')) !== undefined
}

export async function datesOfSource(project: Project, source: string): Promise<string[]> {
  const rows = await project.all<{ date: string }>(
    'SELECT DISTINCT date FROM articles WHERE source = ?',
    source,
  )
  return rows.map(({ date }) => date)
}
