import { deleteFolder } from './files'
import type { Project } from './project'
import { recount } from './tallies'

const PEOPLES_WORK = ['answers', 'verdicts', 'audit_items', 'priors']
const DERIVED = ['labels', 'scores', 'policy_scores', 'vectors', 'excluded_articles']
export const NAMING_ARTICLES = [...PEOPLES_WORK, ...DERIVED]

/** How many of the articles after `key` are in an audit, labelled by a person, or pinned. */
export async function workedOnAfter(project: Project, key: number): Promise<number> {
  const uses = PEOPLES_WORK.map((table) => `SELECT article FROM ${table}`).join(' UNION ')
  return (await project.get<{ count: number }>(
    `SELECT count(*) AS count FROM (${uses}) WHERE article > ?`,
    key,
  ))!.count
}

/** Removes the articles after `key`, and all that was computed for each. */
export async function removeArticlesAfter(project: Project, key: number): Promise<void> {
  const { first } = (await project.get<{ first: string | null }>(
    'SELECT min(date) AS first FROM articles WHERE key > ?',
    key,
  ))!
  if (!first) return

  for (const table of DERIVED) await project.run(`DELETE FROM ${table} WHERE article > ?`, key)
  await project.run(
    `INSERT INTO article_words (article_words, rowid, title, text)
     SELECT 'delete', key, title, text FROM articles WHERE key > ?`,
    key,
  )
  await project.run('DELETE FROM articles WHERE key > ?', key)
  await recount(project, first)
  await deleteFolder(project, 'news')
}
