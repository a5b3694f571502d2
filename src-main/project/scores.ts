import type { Quarter } from '../stats/periods'
import { whereSelected, type Article } from './articles'
import type { Project } from './project'

/** What the Narrater made of one article as a candidate for its quarter. */
export interface Score {
  class: number
  sentiment: number
  reward: number
}

export async function replaceScores(
  project: Project,
  scores: (Score & { key: number })[],
): Promise<void> {
  await project.run('DELETE FROM scores')
  const rows = scores.map((score) => [score.key, score.class, score.sentiment, score.reward])
  await project.insert('INSERT INTO scores VALUES ?', rows)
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

export type RankedArticle = Omit<Article, 'text'> & Score & { opening: string }

/** A quarter's articles, best first. With a full-text `match`, only those that it finds. */
export function rankedArticles(
  project: Project,
  quarter: Quarter,
  { match: query, limit }: { match: string; limit: number },
): Promise<RankedArticle[]> {
  const [where, ...values] = whereSelected({ from: quarter, to: quarter })
  const matching = 'AND key IN (SELECT rowid FROM article_words WHERE article_words MATCH ?)'

  return project.all(
    `SELECT id, date, source, title, substr(text, 1, 240) AS opening, class, sentiment, reward
     FROM articles JOIN scores ON article = key
     WHERE ${where} ${query && matching} ORDER BY reward DESC, date, id LIMIT ?`,
    ...values,
    ...(query ? [query] : []),
    limit,
  )
}

export function allScores(project: Project): Promise<(Score & { id: string; date: string })[]> {
  return project.all(
    'SELECT id, date, class, sentiment, reward FROM scores JOIN articles ON key = article ORDER BY date, id',
  )
}
