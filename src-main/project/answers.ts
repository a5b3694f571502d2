import type { Project } from './project'

/** One person's reading of an article. No class means that they skipped it. */
export interface Answer {
  class: string | null
  /** From 1, very bad news, to 5. */
  tone: number | null
  note: string
}

export const MAX_NOTE = 5000

export interface StoredAnswer extends Answer {
  article: number
  auditor: string
  /** In UTC. */
  answered: string
}

/**
 * The articles whose automatic labels the auditor (its one parameter) must not be shown: those of
 * a blind audit that nobody has answered, and once they have begun it, all that they have not.
 */
export const WITHHELD = `
  WITH mine AS (SELECT article FROM answers WHERE auditor = ? AND class IS NOT NULL)
  SELECT article FROM audit_items JOIN audits ON name = audit
  WHERE blind AND article NOT IN mine AND (
    article NOT IN (SELECT article FROM answers WHERE class IS NOT NULL)
    OR audit IN (SELECT audit FROM audit_items WHERE article IN mine))`

export async function withheldFrom(project: Project, auditor: string): Promise<Set<number>> {
  const rows = await project.all<{ article: number }>(WITHHELD, auditor)
  return new Set(rows.map(({ article }) => article))
}

export function storeAnswers(project: Project, answers: StoredAnswer[]): Promise<void> {
  const rows = answers.map((one) => [
    ...[one.article, one.auditor],
    ...[one.class, one.tone, one.note, one.answered],
  ])
  return project.insert('INSERT OR REPLACE INTO answers VALUES ?', rows)
}

export function retractAnswer(project: Project, article: number, auditor: string): Promise<void> {
  return project.run('DELETE FROM answers WHERE article = ? AND auditor = ?', article, auditor)
}

/** In the order in which they were given. */
export function readAnswers(project: Project): Promise<(StoredAnswer & { id: string })[]> {
  return project.all(
    'SELECT answers.*, id FROM answers JOIN articles ON key = article ORDER BY answers.rowid',
  )
}

export interface Verdict {
  article: number
  class: string
  auditor: string
  decided: string
}

export function readVerdicts(project: Project): Promise<Verdict[]> {
  return project.all('SELECT * FROM verdicts ORDER BY decided')
}

/** No class withdraws the verdict. */
export function storeVerdict(
  project: Project,
  verdict: { article: number; class: string | null; auditor: string },
): Promise<void> {
  const { article, auditor } = verdict
  return verdict.class === null
    ? project.run('DELETE FROM verdicts WHERE article = ?', article)
    : project.insert('INSERT OR REPLACE INTO verdicts VALUES ?', [
        [article, verdict.class, auditor, new Date().toISOString()],
      ])
}

/** People's class for each article: the verdict, or else the one that all of its auditors gave. */
export async function settledClasses(project: Project): Promise<Map<number, string>> {
  const rows = await project.all<{ article: number; class: string }>(
    `SELECT article, class FROM (
       SELECT article, class FROM verdicts
       UNION ALL
       SELECT article, min(class) FROM answers WHERE article NOT IN (SELECT article FROM verdicts)
       GROUP BY article HAVING count(DISTINCT class) = 1)
     JOIN articles ON key = article ORDER BY digest`,
  )
  return new Map(rows.map((row) => [row.article, row.class]))
}
