import { monthName } from '../stats/periods'
import type { Selection } from './articles'
import type { Value } from './database'
import type { Project } from './project'

// `tallies` has a row for each month and source, so that no question about the corpus as a whole
// has to read every article. Whatever adds, removes or excludes articles keeps it true.

/** Adds the articles that `where` selects to the tallies. */
export function tally(project: Project, where: string, ...values: Value[]): Promise<void> {
  return project.run(
    `INSERT INTO tallies
     SELECT substr(date, 1, 7), source, key IN excluded_articles, count(*), sum(checksum), min(date), max(date)
     FROM articles ${where} GROUP BY 1, 2, 3
     ON CONFLICT DO UPDATE SET count = count + excluded.count, checksum = checksum + excluded.checksum,
       first = min(first, excluded.first), last = max(last, excluded.last)`,
    ...values,
  )
}

/** Counts anew the months from that of one date to that of another. */
export async function recount(project: Project, first: string, last = '9999'): Promise<void> {
  const span = [first.slice(0, 7), `${last.slice(0, 7)}~`]
  await project.run('DELETE FROM tallies WHERE month BETWEEN ? AND ?', ...span)
  await tally(project, 'WHERE date BETWEEN ? AND ?', ...span)
}

function whereTallied({
  from = 0,
  to,
  month,
  sources = [],
  withExcluded,
}: Selection): [string, ...Value[]] {
  const months = month ? [month, month] : [3 * from, to === undefined ? 12 * 9999 : 3 * to + 2]
  return [
    `month BETWEEN ?1 AND ?2 AND (?3 = '[]' OR source IN (SELECT value FROM json_each(?3)))
     ${withExcluded ? '' : 'AND NOT left_out AND source NOT IN excluded_sources'}`,
    ...months.map(monthName),
    JSON.stringify(sources),
  ]
}

export interface Extent {
  count: number
  first: string | null
  last: string | null
  /** Changes when any article joins or leaves the selection. */
  checksum: string
}

export async function extentOf(project: Project, selection: Selection = {}): Promise<Extent> {
  const [where, ...values] = whereTallied(selection)
  return (await project.get<Extent>(
    `SELECT coalesce(sum(count), 0) AS count, min(first) AS first, max(last) AS last,
            CAST(coalesce(sum(checksum), 0) AS TEXT) AS checksum
     FROM tallies WHERE ${where}`,
    ...values,
  ))!
}

export function sourcesOf(
  project: Project,
): Promise<{ source: string; count: number; first: string; last: string }[]> {
  return project.all(
    `SELECT source, sum(count) AS count, min(first) AS first, max(last) AS last
     FROM tallies GROUP BY source ORDER BY 2 DESC, source`,
  )
}

export function monthlyCounts(
  project: Project,
  selection: Selection = {},
): Promise<{ month: string; count: number; checksum: string }[]> {
  const [where, ...values] = whereTallied(selection)
  return project.all(
    `SELECT month, sum(count) AS count, CAST(sum(checksum) AS TEXT) AS checksum
     FROM tallies WHERE ${where} GROUP BY month`,
    ...values,
  )
}

/** Of all articles, excluded or not. */
export function countsBySource(
  project: Project,
): Promise<{ month: string; source: string; count: number }[]> {
  return project.all(
    'SELECT month, source, sum(count) AS count FROM tallies GROUP BY month, source',
  )
}
