import type { SearchQuery } from './search-query'
import { articleCount, IS_EXCLUDED, type Article } from './articles'
import { openDatabase, type Value } from './database'
import type { Project } from './project'

export interface Search extends SearchQuery {
  /** Dates or their beginnings, such as 2008 or 2008-09. Both ends are included. */
  from?: string
  to?: string
  source?: string
  /** The class's index among the labels' and among the Narrater's. */
  class?: Record<'labels' | 'scores', number>
  sentiment?: [min: number, max: number]
  onlyExcluded?: boolean
  /** Articles whose labels must not decide whether they are found. */
  withheld: number[]
  order: 'newest' | 'oldest'
}

async function keysIn(project: Project, column: string, rest: string, ...values: Value[]) {
  const sql = `SELECT json_group_array(${column}) AS keys FROM ${rest}`
  return JSON.parse((await project.get<{ keys: string }>(sql, ...values))!.keys) as number[]
}

/** The keys of the articles of a search's dates and source, oldest first. */
export function keysByDate(
  project: Project,
  {
    from = '',
    to = '9999',
    source,
    onlyExcluded,
  }: Pick<Search, 'from' | 'to' | 'source' | 'onlyExcluded'>,
) {
  return keysIn(
    project,
    'key',
    `articles INDEXED BY articles_by_date WHERE date >= ? AND date <= ?
     ${source === undefined ? '' : 'AND source = ?'} ${onlyExcluded ? `AND ${IS_EXCLUDED}` : ''}`,
    ...[from, `${to}~`, ...(source === undefined ? [] : [source])],
  )
}

/**
 * Those of `keys` that the search finds, in its order. Each filter reads one index, and they meet in
 * an array of flags, which is several times faster than SQLite's joins.
 */
export async function searchArticles(
  project: Project,
  keys: number[],
  search: Search,
): Promise<number[]> {
  const { wanted, unwanted, sentiment = [-1, 1] } = search
  const keysOf = keysIn.bind(undefined, project)
  const matching = (match: string) => keysOf('rowid', 'article_words(?)', match)
  const labelledIn = (table: 'labels' | 'scores') =>
    keysOf(
      'article',
      `${table} WHERE class ${search.class === undefined ? '>=' : '='} ? AND sentiment BETWEEN ? AND ?`,
      ...[search.class?.[table] ?? 0, ...sentiment],
    )

  /** Keeps the keys whose last flag is on. */
  const keep = async (initial: 0 | 1, ...changes: [keys: number[], flag: 0 | 1][]) => {
    const flags = new Uint8Array((await articleCount(project)) + 1).fill(initial)
    for (const [some, flag] of changes) for (const key of some) flags[key] = flag
    keys = keys.filter((key) => flags[key])
  }
  if (wanted) await keep(0, [await matching(wanted), 1])
  if (unwanted) await keep(1, [await matching(unwanted), 0])
  if (search.class !== undefined || search.sentiment) {
    // A training label stands before the Narrater's reading.
    await keep(
      0,
      [await labelledIn('scores'), 1],
      [await keysOf('article', 'labels'), 0],
      [await labelledIn('labels'), 1],
      [search.withheld, 0],
    )
  }
  return search.order === 'newest' ? keys.toReversed() : keys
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
  const rows = await project.all<ListedArticle>(
    `SELECT articles.*, ${IS_EXCLUDED} AS excluded, coalesce(labels.class, scores.class) AS class,
       coalesce(labels.sentiment, scores.sentiment) AS sentiment,
       CASE WHEN audited THEN 'people' WHEN labels.article THEN 'labels' WHEN scores.article THEN 'narrater' END AS labeller
     FROM (SELECT key AS place, value FROM json_each(?)) JOIN articles ON key = value
       LEFT JOIN labels ON labels.article = key LEFT JOIN scores ON scores.article = key ORDER BY place`,
    JSON.stringify(keys),
  )
  return wanted ? withHits(rows, wanted) : rows
}

/** Searches an index of these articles alone: in the project's, each page would cost a whole search. */
async function withHits(rows: ListedArticle[], wanted: string): Promise<ListedArticle[]> {
  const page = await openDatabase(':memory:')
  try {
    await page.script('CREATE VIRTUAL TABLE words USING fts5 (title, text)')
    await page.insert(
      'INSERT INTO words (rowid, title, text) VALUES ?',
      rows.map(({ title, text }, place) => [place, title, text]),
    )
    const marked = await page.all<{ place: number; title: string; text: string }>(
      `SELECT rowid AS place, highlight(words, 0, ?1, ?2) AS title, highlight(words, 1, ?1, ?2) AS text
       FROM words(?3)`,
      ...[HIT_START, HIT_END, wanted],
    )
    for (const { place, ...parts } of marked) Object.assign(rows[place], parts)
    return rows
  } finally {
    await page.close()
  }
}

/** How many articles have each word, counted no further than `most`. */
export async function articleFrequencies(
  project: Project,
  words: string[],
  most: number,
): Promise<number[]> {
  const rows = await project.all<{ count: number }>(
    `SELECT (SELECT count(*) FROM (SELECT 1 FROM article_words WHERE article_words MATCH '"' || value || '"' LIMIT ?)) AS count
     FROM json_each(?)`,
    most,
    JSON.stringify(words),
  )
  return rows.map(({ count }) => count)
}

/** The articles that have most of the words, by BM25. */
export async function bestMatches(project: Project, words: string[], limit: number) {
  const anyOf = words.map((word) => `"${word}"`).join(' OR ')
  const rows = await project.all<{ rowid: number }>(
    'SELECT rowid FROM article_words(?) ORDER BY rank LIMIT ?',
    anyOf,
    limit,
  )
  return rows.map(({ rowid }) => rowid)
}
