import type { Project } from './project'

/** One for each state of the data. */
export function storeOutlook(project: Project, data: string, value: unknown): Promise<void> {
  return project.run('INSERT OR REPLACE INTO outlooks VALUES (?, ?)', data, JSON.stringify(value))
}

/** The latest first. */
export async function readOutlooks<T>(project: Project, limit: number): Promise<(T | undefined)[]> {
  const rows = await project.all<{ value: string }>(
    'SELECT value FROM outlooks ORDER BY rowid DESC LIMIT ?',
    limit,
  )
  return rows.map(({ value }) => JSON.parse(value) as T)
}
