import { firstDay, type Quarter } from '../stats/periods'
import { whereSelected, type Article, type Selection } from './articles'
import { toBlob, toFloats } from './blobs'
import type { Project } from './project'

/** The two ways of choosing a quarter's article. Each has its own path, and so its own scores. */
export const RULES = ['greedy', 'policy'] as const
export type RuleName = (typeof RULES)[number]
const TABLES = { greedy: 'scores', policy: 'policy_scores' }

/** What the Narrater made of one article as a candidate for its quarter. */
export interface Score {
  class: number
  sentiment: number
  reward: number
  /** Null in a result of format version 1, as are the components. */
  salience: number | null
  /** The quarter's real-time split, in points, had this article been chosen. */
  components: number[] | null
  /** The policy's. */
  probability: number | null
}

/** Puts `scores` in the place of all from quarter `from` on. */
export async function replaceScores(
  project: Project,
  rule: RuleName,
  from: Quarter,
  scores: (Score & { key: number })[],
): Promise<void> {
  await project.run(
    `DELETE FROM ${TABLES[rule]} WHERE article IN (SELECT key FROM articles WHERE date >= ?)`,
    firstDay(from),
  )
  const rows = scores.map((score) => [
    ...[score.key, score.class, score.sentiment, score.reward, score.salience],
    ...[toBlob(Float32Array.from(score.components!)), score.probability],
  ])
  await project.insert(`INSERT INTO ${TABLES[rule]} VALUES ?`, rows)
}

export async function scoredClasses(
  project: Project,
  keys: number[],
): Promise<Map<number, number>> {
  const rows = await project.all<{ article: number; class: number }>(
    'SELECT article, class FROM scores WHERE article IN (SELECT value FROM json_each(?))',
    JSON.stringify(keys),
  )
  return new Map(rows.map((row) => [row.article, row.class]))
}

export type ScoredArticle = Omit<Article, 'text'> & Score & { key: number; opening: string }

export interface Ranking {
  /** Only the articles that this full-text expression finds, or the one with this id. */
  match?: string
  id?: string
  limit?: number
  order: 'best' | 'date'
}

/** Articles with a rule's scores, and the policy's probability if there is one. */
export async function scoredArticles(
  project: Project,
  rule: RuleName,
  selection: Selection,
  { match, id, limit = -1, order }: Ranking,
): Promise<ScoredArticle[]> {
  const [where, ...values] = whereSelected({ ...selection, withExcluded: true })
  const best = rule === 'policy' ? 'policy.probability DESC,' : 'own.reward DESC,'
  const rows = await project.all<Omit<ScoredArticle, 'components'> & { components: Buffer | null }>(
    `SELECT key, id, date, source, title, substr(text, 1, 240) AS opening, own.class, own.sentiment,
       own.reward, own.salience, own.components, policy.probability
     FROM articles CROSS JOIN ${TABLES[rule]} AS own ON own.article = key
       LEFT JOIN policy_scores AS policy ON policy.article = key
     WHERE ${where} ${match ? 'AND +key IN (SELECT rowid FROM article_words(?))' : ''} ${id ? 'AND id = ?' : ''}
     ORDER BY ${order === 'best' ? best : ''} date, id LIMIT ?`,
    ...values,
    ...[match, id].flatMap((value) => value || []),
    limit,
  )
  return rows.map((row) => ({
    ...row,
    components: row.components && [...toFloats(row.components)],
  }))
}
