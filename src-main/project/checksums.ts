import { hash } from 'node:crypto'
import type { Project } from './project'

// Each is free of the keys that depend on the order of importing.
const INPUTS = {
  articles: 'SELECT digest AS line FROM articles',
  'values of series': `SELECT lower(name) || ' ' || period || ' ' || quote(value) AS line FROM series`,
  'word lists and features': `SELECT name || ' ' || (summary ->> 'digest') AS line FROM datasets`,
  exclusions:
    'SELECT id AS line FROM articles WHERE key IN excluded_articles UNION ALL SELECT name FROM excluded_sources',
  'labels by auditors': `
    SELECT id || ' ' || class AS line FROM answers JOIN articles ON key = article WHERE class IS NOT NULL
    UNION ALL SELECT id || ' settled ' || class FROM verdicts JOIN articles ON key = article`,
  priors: `SELECT quarter || ' ' || coalesce(id, priors.text, '') AS line FROM priors LEFT JOIN articles ON key = article`,
}

/** How many there are of each kind of input, and a SHA-256 of them all. */
export async function inputChecksums(
  project: Project,
  kinds: 'articles' | 'others',
): Promise<Record<string, { count: number; sha256: string }>> {
  const checksums = []
  for (const [name, lines] of Object.entries(INPUTS)) {
    if ((name === 'articles') !== (kinds === 'articles')) continue
    const { count, text } = (await project.get<{ count: number; text: string }>(
      `SELECT count(*) AS count, coalesce(group_concat(line, char(10)), '') AS text FROM (SELECT line FROM (${lines}) ORDER BY line)`,
    ))!
    checksums.push([name, { count, sha256: hash('sha256', text) }] as const)
  }
  return Object.fromEntries(checksums)
}
