import type { z } from 'zod'
import { blockSchema, draftSchema, type Block, type Draft } from '../reports/document'
import type { Project } from './project'

type Stored = { title: string; content: string; saved: string }

function checked<T>(schema: z.ZodType<T>, stored: unknown): T {
  const { data, error: cause } = schema.safeParse(stored)
  if (cause)
    throw new Error('The report holds something that Narrative Desk did not write.', { cause })
  return data
}

const parsed = ({ title, content }: Stored) =>
  checked(draftSchema, { title, content: JSON.parse(content) as unknown })

/** The last saved first. */
export const listReports = (project: Project) =>
  project.all<{ key: number; title: string; saved: string }>(
    'SELECT key, title, saved FROM reports ORDER BY saved DESC, key DESC',
  )

async function storedReport(project: Project, key: number): Promise<Stored> {
  const row = await project.get<Stored>(
    'SELECT title, content, saved FROM reports WHERE key = ?',
    key,
  )
  if (!row) throw new Error('That report has been deleted.')
  return row
}

export const readReport = async (project: Project, key: number) =>
  parsed(await storedReport(project, key))

export async function addReport(project: Project, { title, content }: Draft): Promise<number> {
  const row = [title, JSON.stringify(content), new Date().toISOString()]
  return (await project.get<{ key: number }>(
    'INSERT INTO reports (title, content, saved) VALUES (?, ?, ?) RETURNING key',
    ...row,
  ))!.key
}

const VERSION_MS = 5 * 60_000
const LARGE_CUT = 200

/** What it replaces is kept as a version every few minutes, before a large cut, and if asked. */
export async function storeReport(
  project: Project,
  key: number,
  draft: Draft,
  keep = false,
): Promise<void> {
  const [old, content] = [await storedReport(project, key), JSON.stringify(draft.content)]
  if (old.content === content && old.title === draft.title) return
  const [last] = await listVersions(project, key)
  if (
    keep ||
    !last ||
    Date.now() - Date.parse(last.saved) > VERSION_MS ||
    old.content.length - content.length > LARGE_CUT
  )
    await project.insert('INSERT INTO report_versions (report, title, content, saved) VALUES ?', [
      [key, old.title, old.content, old.saved],
    ])
  await project.run(
    'UPDATE reports SET title = ?, content = ?, saved = ? WHERE key = ?',
    draft.title,
    content,
    new Date().toISOString(),
    key,
  )
}

export const deleteReport = (project: Project, key: number) =>
  project.run('DELETE FROM reports WHERE key = ?', key)

export const listVersions = (project: Project, report: number) =>
  project.all<{ key: number; saved: string }>(
    'SELECT key, saved FROM report_versions WHERE report = ? ORDER BY key DESC',
    report,
  )

export async function readVersion(project: Project, key: number): Promise<Draft> {
  const row = await project.get<Stored>('SELECT * FROM report_versions WHERE key = ?', key)
  if (!row) throw new Error('That version has been deleted.')
  return parsed(row)
}

export async function readBlocks(project: Project, keys: string[]): Promise<Map<string, Block>> {
  const rows = await project.all<{ key: string; value: string }>(
    'SELECT * FROM report_blocks WHERE key IN (SELECT value FROM json_each(?))',
    JSON.stringify(keys),
  )
  return new Map(rows.map(({ key, value }) => [key, checked(blockSchema, JSON.parse(value))]))
}

export const storeBlocks = (project: Project, blocks: Map<string, Block>) =>
  project.insert(
    'INSERT OR IGNORE INTO report_blocks VALUES ?',
    [...blocks].map(([key, block]) => [key, JSON.stringify(block)]),
  )

export async function readRecipe<T>(project: Project, name: string): Promise<T | undefined> {
  const row = await project.get<{ value: string }>('SELECT value FROM recipes WHERE name = ?', name)
  return row && (JSON.parse(row.value) as T)
}

export const storeRecipe = (project: Project, recipe: { name: string }) =>
  project.run('INSERT OR IGNORE INTO recipes VALUES (?, ?)', recipe.name, JSON.stringify(recipe))
