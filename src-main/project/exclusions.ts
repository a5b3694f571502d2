import type { Project } from './project'
import { recount } from './tallies'

/** Leaves articles and sources out of every analysis, or lets them back in. Nothing is deleted. */
export function setExcluded(
  project: Project,
  { keys, sources }: { keys: number[]; sources: string[] },
  excluded: boolean,
): Promise<void> {
  const tables = [
    ['excluded_articles', 'article', keys],
    ['excluded_sources', 'name', sources],
  ] as const
  return project.transaction(async () => {
    for (const [table, column, values] of tables) {
      const sql = excluded
        ? `INSERT OR IGNORE INTO ${table} SELECT value FROM json_each(?)`
        : `DELETE FROM ${table} WHERE ${column} IN (SELECT value FROM json_each(?))`
      await project.run(sql, JSON.stringify(values))
    }
    const span = await project.get<{ first: string | null; last: string }>(
      'SELECT min(date) AS first, max(date) AS last FROM articles WHERE key IN (SELECT value FROM json_each(?))',
      JSON.stringify(keys),
    )
    if (span?.first) await recount(project, span.first, span.last)
  })
}

/** With a `key`, that article is the only one looked for. */
export async function readExclusions(project: Project, key?: number) {
  const articles = await project.all<{ article: number }>(
    'SELECT article FROM excluded_articles WHERE article BETWEEN ? AND ?',
    ...[key ?? 0, key ?? Number.MAX_SAFE_INTEGER],
  )
  const sources = await project.all<{ name: string }>('SELECT name FROM excluded_sources')
  return {
    keys: new Set(articles.map(({ article }) => article)),
    sources: new Set(sources.map(({ name }) => name)),
  }
}
