import type { Design } from '../audit/sampling'
import type { Project } from './project'

export interface Audit {
  name: string
  design: Design
  seed: number
  blind: boolean
  /** In UTC. */
  drawn: string
  populations: number[]
  items: { article: number; stratum: number }[]
}

export async function storeAudit(project: Project, audit: Audit): Promise<void> {
  const { name, design, seed, blind, drawn, populations, items } = audit
  await project.insert('INSERT INTO audits VALUES ?', [
    [name, design, seed, Number(blind), drawn, JSON.stringify(populations)],
  ])
  const rows = items.map(({ article, stratum }, position) => [name, position, article, stratum])
  await project.insert('INSERT INTO audit_items VALUES ?', rows)
}

export async function readAudits(project: Project): Promise<Audit[]> {
  const rows = await project.all<Omit<Audit, 'populations' | 'items'> & Record<string, string>>(
    `SELECT *, (SELECT json_group_array(json_object('article', article, 'stratum', stratum)
       ORDER BY position) FROM audit_items WHERE audit = name) AS items
     FROM audits ORDER BY rowid`,
  )
  return rows.map((row) => ({
    ...row,
    blind: Boolean(row.blind),
    populations: JSON.parse(row.populations) as number[],
    items: JSON.parse(row.items) as Audit['items'],
  }))
}

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

export async function readAudit(project: Project, name: string): Promise<Audit> {
  const audits = await readAudits(project)
  const audit = audits.find((one) => sameName(one.name, name))
  const known = audits.map((one) => one.name).join('; ') || 'none'
  if (!audit) throw new Error(`There is no audit named ${name}. The project’s audits: ${known}.`)
  return audit
}

export function deleteAudit(project: Project, name: string): Promise<void> {
  return project.run('DELETE FROM audits WHERE name = ?', name)
}

export interface Trial {
  method: string
  rule: string
  /** One for each of the audit's items. Null for an article that is no longer labelled. */
  classes: (string | null)[]
}

/** In the order in which they were first tried. */
export async function readTrials(project: Project, audit: string): Promise<Trial[]> {
  const rows = await project.all<Record<keyof Trial, string>>(
    'SELECT method, rule, classes FROM audit_trials WHERE audit = ? ORDER BY rowid',
    audit,
  )
  return rows.map((row) => ({ ...row, classes: JSON.parse(row.classes) as Trial['classes'] }))
}

export function storeTrial(project: Project, audit: string, trial: Trial): Promise<void> {
  return project.run(
    'INSERT INTO audit_trials VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET classes = excluded.classes',
    ...[audit, trial.method, trial.rule, JSON.stringify(trial.classes)],
  )
}

export function forgetTrials(project: Project, audit: string): Promise<void> {
  return project.run('DELETE FROM audit_trials WHERE audit = ?', audit)
}
