import type { Label } from '../text/labels'
import { WITHHELD } from './answers'
import type { Article, StoredArticle } from './articles'
import { toBlob, toFloats } from './blobs'
import type { Project } from './project'

/** The classes that no person had a hand in. */
export interface AutomaticClasses {
  automatic: number
  embedding: number | null
  keywords: number | null
}

export async function replaceLabels(
  project: Project,
  labels: (Label & AutomaticClasses & { key: number })[],
): Promise<void> {
  await project.run('DELETE FROM labels')
  const rows = labels.map((label) => [
    ...[label.key, label.class, label.sentiment, label.clarity, toBlob(label.profile)],
    ...[label.automatic, label.embedding, label.keywords, label.margin ?? null],
    Number(Boolean(label.audited)),
  ])
  await project.insert('INSERT INTO labels VALUES ?', rows)
}

/** All labelled articles, or those of `keys` that are. */
export async function readLabelled(
  project: Project,
  keys?: number[],
): Promise<(StoredArticle & Label)[]> {
  const rows = await project.all<StoredArticle & Omit<Label, 'profile'> & { profile: Buffer }>(
    `SELECT key, id, date, source, title, text, class, sentiment, clarity, profile, audited
     FROM labels JOIN articles ON key = article
     ${keys ? 'WHERE article IN (SELECT value FROM json_each(?))' : ''} ORDER BY date, id`,
    ...(keys ? [JSON.stringify(keys)] : []),
  )
  return rows.map((row) => ({
    ...row,
    profile: toFloats(row.profile),
    audited: Boolean(row.audited),
  }))
}

export function automaticLabels(
  project: Project,
): Promise<(AutomaticClasses & { key: number; year: number; margin: number | null })[]> {
  return project.all(
    `SELECT key, CAST(substr(date, 1, 4) AS INTEGER) AS year, automatic, margin,
       by_embedding AS embedding, by_keywords AS keywords
     FROM labels JOIN articles ON key = article ORDER BY date, id`,
  )
}

/** Each labelled article's class by the two rules. */
export function ruleClasses(project: Project) {
  return project.all<{ key: number } & Omit<AutomaticClasses, 'automatic'>>(
    'SELECT article AS key, by_embedding AS embedding, by_keywords AS keywords FROM labels',
  )
}

/** An arbitrary but fixed few of a class, none of which `auditor` is yet to label blind. */
export function exampleLabels(
  project: Project,
  classIndex: number,
  { limit, auditor }: { limit: number; auditor: string },
): Promise<(Article & { sentiment: number })[]> {
  return project.all(
    `SELECT id, date, source, title, text, sentiment
     FROM (SELECT article, sentiment FROM labels WHERE class = ? AND NOT audited AND article NOT IN (${WITHHELD})
           ORDER BY article * 40503 % 65521 LIMIT ?)
     CROSS JOIN articles ON key = article`,
    classIndex,
    auditor,
    limit,
  )
}

export async function automaticReadings(project: Project, keys: number[]) {
  const rows = await project.all<{ article: number; class: number; sentiment: number }>(
    `SELECT article, automatic AS class, sentiment FROM labels
     WHERE article IN (SELECT value FROM json_each(?))`,
    JSON.stringify(keys),
  )
  return new Map(rows.map(({ article, ...reading }) => [article, reading]))
}
