import type { Label } from '../text/labels'
import type { Article } from './articles'
import { toBlob, toFloats } from './blobs'
import type { Project } from './project'

export async function replaceLabels(
  project: Project,
  labels: (Label & { key: number })[],
): Promise<void> {
  await project.run('DELETE FROM labels')
  const rows = labels.map((label) => [
    label.key,
    label.class,
    label.sentiment,
    label.clarity,
    toBlob(label.profile),
  ])
  await project.insert('INSERT INTO labels VALUES ?', rows)
}

export async function readLabelled(project: Project): Promise<(Article & Label)[]> {
  const rows = await project.all<Article & Omit<Label, 'profile'> & { profile: Buffer }>(
    `SELECT id, date, source, title, text, class, sentiment, clarity, profile
     FROM labels JOIN articles ON key = article ORDER BY date, id`,
  )
  return rows.map((row) => ({ ...row, profile: toFloats(row.profile) }))
}

/** An arbitrary but fixed few of a class. */
export function exampleLabels(
  project: Project,
  classIndex: number,
  limit: number,
): Promise<(Article & { sentiment: number })[]> {
  return project.all(
    `SELECT id, date, source, title, text, sentiment FROM labels JOIN articles ON key = article
     WHERE class = ? ORDER BY digest LIMIT ?`,
    classIndex,
    limit,
  )
}
