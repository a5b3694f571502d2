import type { Omission } from '../importers/file-error'

import type { Project } from './project'
import type { ValueChange } from './series'

/** What an import overwrote, apart from values of series. */
export interface Before {
  lastArticle: number
  /** Null where it had its default. */
  settings: Record<string, string | null>
  datasets: Record<string, string[] | null>
  /** What each stored result had read. */
  results: Record<string, string>
}

export interface ImportRecord {
  key: number
  time: string
  kind: string
  report: string[]
  before: Before
}

export async function nextImportKey(project: Project): Promise<number> {
  return (await project.get<{ key: number }>(
    'SELECT coalesce(max(key), 0) + 1 AS key FROM imports',
  ))!.key
}

export function storeImport(project: Project, { key, time, kind, report, before }: ImportRecord) {
  const row = [key, time, kind, JSON.stringify(report), JSON.stringify(before)]
  return project.run('INSERT OR REPLACE INTO imports VALUES (?, ?, ?, ?, ?)', ...row)
}

/** The latest first. */
export async function listImports(project: Project) {
  const rows = await project.all<
    Omit<ImportRecord, 'report' | 'before'> & { report: string; omitted: number; revised: number }
  >(
    `SELECT key, time, kind, report, coalesce(omitted, 0) AS omitted, coalesce(revised, 0) AS revised FROM imports
     LEFT JOIN (SELECT import, count(*) AS omitted FROM omissions GROUP BY import) AS o ON o.import = key
     LEFT JOIN (SELECT import, count(*) AS revised FROM series_changes WHERE before IS NOT NULL GROUP BY import) AS c ON c.import = key
     ORDER BY key DESC`,
  )
  return rows.map((row) => ({ ...row, report: JSON.parse(row.report) as string[] }))
}

export async function stateBefore(project: Project, key: number): Promise<Before> {
  const row = await project.get<{ before: string }>('SELECT before FROM imports WHERE key = ?', key)
  return JSON.parse(row!.before) as Before
}

export async function removeImport(project: Project, key: number): Promise<void> {
  await project.run('DELETE FROM omissions WHERE import = ?', key)
  await project.run('DELETE FROM series_changes WHERE import = ?', key)
  await project.run('DELETE FROM imports WHERE key = ?', key)
}

export function storeOmissions(project: Project, key: number, omissions: Omission[]) {
  const rows = omissions.map(({ file, row, reason }) => [key, file, row ?? null, reason])
  return project.insert('INSERT INTO omissions VALUES ?', rows)
}

const OF_IMPORT = 'import = coalesce(?, import)'

/** Of one import, or of all. */
export function readOmissions(project: Project, key?: number, limit = -1) {
  return project.all<Omission & { import: number }>(
    `SELECT * FROM omissions WHERE ${OF_IMPORT} ORDER BY rowid LIMIT ?`,
    key ?? null,
    limit,
  )
}

export function storeChanges(project: Project, key: number, changes: ValueChange[]) {
  const rows = changes.map(({ name, period, before, after }) => [key, name, period, before, after])
  return project.insert('INSERT INTO series_changes VALUES ?', rows)
}

/** The values that one import, or any, revised or removed. */
export function readRevisions(project: Project, key?: number, limit = -1) {
  return project.all<ValueChange & { import: number }>(
    `SELECT * FROM series_changes WHERE ${OF_IMPORT} AND before IS NOT NULL ORDER BY import, name, period DESC LIMIT ?`,
    key ?? null,
    limit,
  )
}

export async function restoreSeries(project: Project, key: number): Promise<void> {
  await project.run(
    'DELETE FROM series WHERE (name, period) IN (SELECT name, period FROM series_changes WHERE import = ?)',
    key,
  )
  // One import may change a value twice, and the first change holds what was there before.
  await project.run(
    `INSERT INTO series SELECT name, period, before FROM series_changes WHERE before IS NOT NULL AND rowid IN
       (SELECT min(rowid) FROM series_changes WHERE import = ? GROUP BY name COLLATE NOCASE, period)`,
    key,
  )
}

export const lastImportTime = (project: Project) => project.get('SELECT max(time) FROM imports')
