import type { Project } from './project'

export interface StoredPrior {
  quarter: string
  /** The pinned article's. */
  id: string | null
  date: string | null
  /** Null where a built-in prior was removed. */
  text: string | null
}

export function readPriors(project: Project): Promise<StoredPrior[]> {
  return project.all(
    `SELECT quarter, id, date, coalesce(priors.text, title || ' ' || articles.text) AS text
     FROM priors LEFT JOIN articles ON key = article`,
  )
}

export function storePrior(
  project: Project,
  quarter: string,
  { key, text }: { key?: number; text?: string },
): Promise<void> {
  return project.insert('INSERT OR REPLACE INTO priors VALUES ?', [
    [quarter, key ?? null, text ?? null],
  ])
}
