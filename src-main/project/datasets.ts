import { hash } from 'node:crypto'
import type { Month } from '../stats/periods'
import { BUILT_IN_LEXICON, type Lexicon } from '../text/lexicon'
import type { Project } from './project'

/** Predictors for consecutive months. */
export interface Features {
  names: string[]
  first: Month
  rows: number[][]
}

export interface Summary {
  digest: string
  /** Only features have these. */
  count?: number
  first?: Month
  last?: Month
}

async function store(
  project: Project,
  name: string,
  value: unknown,
  summary: Omit<Summary, 'digest'>,
): Promise<void> {
  const content = JSON.stringify(value)
  const described = JSON.stringify({ ...summary, digest: hash('sha1', content) })
  await project.run('INSERT OR REPLACE INTO datasets VALUES (?, ?, ?)', name, described, content)
}

async function read<T>(
  project: Project,
  column: 'summary' | 'content',
  name: string,
): Promise<T | undefined> {
  const row = await project.get<{ json: string }>(
    `SELECT ${column} AS json FROM datasets WHERE name = ?`,
    name,
  )
  return row && (JSON.parse(row.json) as T)
}

export const datasetSummary = (project: Project, name: string) =>
  read<Summary>(project, 'summary', name)

export const readFeatures = (project: Project) => read<Features>(project, 'content', 'features')

export function storeFeatures(project: Project, features: Features): Promise<void> {
  const { names, first, rows } = features
  return store(project, 'features', features, {
    count: names.length,
    first,
    last: first + rows.length - 1,
  })
}

export async function readLexicon(project: Project, name: string): Promise<Lexicon | undefined> {
  const imported = await read<Lexicon>(project, 'content', `lexicon/${name}`)
  return imported ?? (name.toUpperCase() === BUILT_IN_LEXICON.name ? BUILT_IN_LEXICON : undefined)
}

export function storeLexicon(project: Project, lexicon: Lexicon): Promise<void> {
  return store(project, `lexicon/${lexicon.name}`, lexicon, {})
}

/** The rows as they are stored, by name, so that they can be put back. */
export async function datasetRows(project: Project): Promise<Record<string, string[]>> {
  const rows = await project.all<Record<string, string>>(
    'SELECT name, summary, content FROM datasets',
  )
  return Object.fromEntries(rows.map((row) => [row.name, Object.values(row)]))
}

export async function restoreDatasets(project: Project, rows: Record<string, string[] | null>) {
  for (const [name, row] of Object.entries(rows)) {
    await project.run('DELETE FROM datasets WHERE name = ?', name)
    if (row) await project.insert('INSERT INTO datasets VALUES ?', [row])
  }
}
