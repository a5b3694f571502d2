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

export type RankedArticle = Omit<Article, 'text'> & Score & { opening: string }

/** A quarter's articles, best first. With `words`, only those that contain them all. */
export function rankedArticles(
  project: Project,
  quarter: Quarter,
  { words, limit }: { words: string[]; limit: number },
): Promise<RankedArticle[]> {
  const [where, ...values] = whereSelected({ from: quarter, to: quarter })
  const matching = 'AND key IN (SELECT rowid FROM article_words WHERE article_words MATCH ?)'
  const query = words.map((word) => `"${word.replaceAll('"', '""')}"*`).join(' ')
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
