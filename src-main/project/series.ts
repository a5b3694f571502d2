import { QUARTER_PATTERN } from '../stats/periods'
import type { Project } from './project'

/** Values by period: `1986Q2` or `1986-04`. One name may have both frequencies. */
export type Observations = Map<string, number>

export interface SeriesChange {
  added: number
  revised: number
  dropped: number
}

export async function readSeries(project: Project, name: string): Promise<Observations> {
  const rows = await project.all<{ period: string; value: number }>(
    'SELECT period, value FROM series WHERE name = ? ORDER BY period',
    name,
  )
  return new Map(rows.map(({ period, value }) => [period, value]))
}

/**
 * Merges values of one frequency into a series. If they revise it and cover most of it they are
 * another vintage, perhaps on another base year, and replace it whole so that none is spliced on.
 */
export async function mergeSeries(
  project: Project,
  name: string,
  values: Observations,
): Promise<SeriesChange> {
  const [sample] = values.keys()
  const stored = [...(await readSeries(project, name))].filter(
    ([period]) => QUARTER_PATTERN.test(period) === QUARTER_PATTERN.test(sample),
  )
  const shared = stored.filter(([period]) => values.has(period))
  const revised = shared.filter(([period, value]) => values.get(period) !== value).length
  const isVintage = revised > 0 && shared.length > stored.length / 2
  const dropped = isVintage ? stored.filter(([period]) => !values.has(period)) : []

  const added = values.size - shared.length
  if (added + revised > 0) {
    await project.run(
      'DELETE FROM series WHERE name = ? AND period IN (SELECT value FROM json_each(?))',
      name,
      JSON.stringify(dropped.map(([period]) => period)),
    )
    const rows = [...values].map(([period, value]) => [name, period, value])
    await project.insert('INSERT OR REPLACE INTO series VALUES ?', rows)
  }
  return { added, revised, dropped: dropped.length }
}

export function allObservations(
  project: Project,
): Promise<{ name: string; period: string; value: number }[]> {
  return project.all('SELECT name, period, value FROM series ORDER BY name, period')
}

/** Those of the names that the project has series for. */
export async function seriesPresent(
  project: Project,
  names: string[],
  frequency?: 'monthly',
): Promise<string[]> {
  const rows = await project.all<{ name: string }>(
    `SELECT wanted.value AS name FROM json_each(?) AS wanted
     WHERE EXISTS (SELECT 1 FROM series WHERE series.name = wanted.value ${frequency ? "AND period GLOB '*-*'" : ''})`,
    JSON.stringify(names),
  )
  return rows.map(({ name }) => name)
}

export async function countSeries(project: Project): Promise<number> {
  return (await project.get<{ count: number }>('SELECT count(DISTINCT name) AS count FROM series'))!
    .count
}

/** The total changes with any revision. */
export async function countObservations(project: Project) {
  return (await project.get<{ count: number; total: number }>(
    'SELECT count(*) AS count, total(value) AS total FROM series',
  ))!
}
