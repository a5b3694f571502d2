import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { firstDay, monthName, quarterName, type Quarter } from '../stats/periods'
import { NAMING_ARTICLES } from './article-removal'
import { readFeatures, storeFeatures } from './datasets'
import { copyProject } from './format'
import { openProject, type Project } from './project'
import { recount } from './tallies'

// Throwaway copies of a project, on which results are computed again.

export async function withCopy<T>(
  project: Project,
  work: (copy: Project) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'narrative-desk-'))
  try {
    await copyProject(project, join(folder, 'copy.desk'))
    const copy = await openProject(join(folder, 'copy.desk'))
    return await work(copy).finally(() => copy.close())
  } finally {
    await rm(folder, { recursive: true })
  }
}

/** Leaves the inputs and the imported models, and with `keepsModel` the labels and the trained one too. */
export function forgetResults(copy: Project, { keepsModel = false } = {}): Promise<void> {
  const training = `DELETE FROM results; DELETE FROM labels; DELETE FROM vectors; UPDATE models SET fingerprint = NULL;`
  return copy.script(`
    DELETE FROM results WHERE step NOT IN ('label', 'topics', 'train');
    DELETE FROM scores; DELETE FROM policy_scores; DELETE FROM quarter_records;
    DELETE FROM files WHERE name NOT LIKE 'models/%';
    ${keepsModel ? '' : training}`)
}

/** Leaves the articles and the months through `last`, and the quarterly values before it, as were then known. */
export async function cutAfter(copy: Project, last: Quarter): Promise<void> {
  const [day, month] = [firstDay(last + 1), 3 * (last + 1)]
  // No step reads the search index, so it is left as it is.
  await copy.script('PRAGMA foreign_keys = OFF')
  await copy.transaction(async () => {
    for (const table of NAMING_ARTICLES)
      await copy.run(
        `DELETE FROM ${table} WHERE article IN (SELECT key FROM articles WHERE date >= ?)`,
        day,
      )
    await copy.run('DELETE FROM articles WHERE date >= ?', day)
    await recount(copy, day)
    await copy.run(
      `DELETE FROM series WHERE period >= iif(period GLOB '*Q*', ?, ?)`,
      quarterName(last),
      monthName(month),
    )
    const features = await readFeatures(copy)
    if (features)
      await storeFeatures(copy, {
        ...features,
        rows: features.rows.slice(0, Math.max(0, month - features.first)),
      })
  })
}
