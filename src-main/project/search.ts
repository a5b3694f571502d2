import type { SearchQuery } from '../text/search-query'
import { IS_EXCLUDED, type Article } from './articles'
import type { Value } from './database'
import type { Project } from './project'

export interface Search extends SearchQuery {
  /** Dates or their beginnings, such as 2008 or 2008-09. Both ends are included. */
  from?: string
  to?: string
  source?: string
  class?: number
  sentiment?: [min: number, max: number]
  onlyExcluded?: boolean
  /** Articles whose labels must not decide whether they are found. */
  withheld: number[]
  order: 'newest' | 'oldest'
}

const MATCHES = 'SELECT rowid FROM article_words WHERE article_words MATCH ?'

/** The keys of the articles found, in order. One walk of the date index filters and sorts them. */
export async function searchArticles(project: Project, search: Search): Promise<number[]> {
  const { wanted, unwanted, from = '', to = '9999', source, sentiment = [-1, 1] } = search
  const classes = [search.class ?? 0, search.class ?? Number.MAX_SAFE_INTEGER]
  const labelled = 'class BETWEEN ? AND ? AND sentiment BETWEEN ? AND ?'
  const conditions = [
    ['date >= ? AND date <= ?', from, `${to}~`],
    wanted && [`+key IN (${MATCHES})`, wanted],
    unwanted && [`key NOT IN (${MATCHES})`, unwanted],
    source !== undefined && ['source = ?', source],
    search.onlyExcluded && [IS_EXCLUDED.replace('key', '+key')],
    (search.class !== undefined || search.sentiment) && [
      `+key IN (SELECT article FROM labels WHERE ${labelled} UNION ALL
         SELECT article FROM scores WHERE ${labelled} AND article NOT IN (SELECT article FROM labels))
       AND key NOT IN (SELECT value FROM json_each(?))`,
      ...[...classes, ...sentiment, ...classes, ...sentiment, JSON.stringify(search.withheld)],
    ],
  ].filter(Boolean) as [string, ...Value[]][]
  const found = await project.get<{ keys: string }>(
    `SELECT json_group_array(key) AS keys FROM articles INDEXED BY articles_by_date
     WHERE ${conditions.map(([sql]) => sql).join(' AND ')}`,
    ...conditions.flatMap(([, ...values]) => values),
  )
  const keys = JSON.parse(found!.keys) as number[]
  return search.order === 'newest' ? keys.reverse() : keys
}

/** Around each match in a listed article's title and text. */
export const [HIT_START, HIT_END] = ['\u0002', '\u0003']

export interface ListedArticle extends Article {
  key: number
  excluded: number
  class: number | null
  sentiment: number | null
  /** Who gave the class. */
  labeller: 'people' | 'labels' | 'narrater' | null
}

/** Articles in the order of `keys`, with the matches of `wanted` marked. */
export async function listArticles(
  project: Project,
  keys: number[],
  wanted: string,
): Promise<ListedArticle[]> {
  const listed = JSON.stringify(keys)
  const rows = await project.all<ListedArticle>(
    `SELECT articles.*, ${IS_EXCLUDED} AS excluded, coalesce(labels.class, scores.class) AS class,
       coalesce(labels.sentiment, scores.sentiment) AS sentiment,
       CASE WHEN audited THEN 'people' WHEN labels.article THEN 'labels' WHEN scores.article THEN 'narrater' END AS labeller
     FROM (SELECT key AS place, value FROM json_each(?)) JOIN articles ON key = value
       LEFT JOIN labels ON labels.article = key LEFT JOIN scores ON scores.article = key ORDER BY place`,
    listed,
  )
  if (!wanted) return rows
  // The plus keeps SQLite from running the search again for each key.
  const marked = await project.all<{ key: number; title: string; text: string }>(
    `SELECT rowid AS key, highlight(article_words, 0, ?1, ?2) AS title, highlight(article_words, 1, ?1, ?2) AS text
     FROM article_words WHERE article_words MATCH ?3 AND +rowid IN (SELECT value FROM json_each(?4))`,
    ...[HIT_START, HIT_END, wanted, listed],
  )
  return rows.map((row) => ({ ...row, ...marked.find(({ key }) => key === row.key) }))
}

/** How many articles have each word. */
export async function articleFrequencies(project: Project, words: string[]): Promise<number[]> {
  const rows = await project.all<{ count: number }>(
    `SELECT (SELECT count(*) FROM article_words WHERE article_words MATCH '"' || value || '"') AS count
     FROM json_each(?)`,
    JSON.stringify(words),
  )
  return rows.map(({ count }) => count)
}

/** The articles that have most of the words, by BM25. */
export async function bestMatches(project: Project, words: string[], limit: number) {
  const anyOf = words.map((word) => `"${word}"`).join(' OR ')
  const rows = await project.all<{ rowid: number }>(
    `${MATCHES} ORDER BY rank LIMIT ?`,
    anyOf,
    limit,
  )
  return rows.map(({ rowid }) => rowid)
}
