import { max, pairs } from 'd3-array'
import { QUARTER_PATTERN } from '../stats/periods'
import type { Project } from './project'

/** Values by period: `1986Q2` or `1986-04`. One name may have both frequencies. */
export type Observations = Map<string, number>

/** Null stands for no value. */
export interface ValueChange {
  name: string
  period: string
  before: number | null
  after: number | null
}

export async function readSeries(project: Project, name: string): Promise<Observations> {
  const rows = await project.all<{ period: string; value: number }>(
    'SELECT period, value FROM series WHERE name = ? ORDER BY period',
    name,
  )
  return new Map(rows.map(({ period, value }) => [period, value]))
}

const REBASED = { leastHistory: 4, steps: 3 }

/** Every shared period moves by several times the series' largest step, which no revision does. */
function isRebased(stored: Observations, values: Observations): boolean {
  const step = max(pairs(stored.values(), (a, b) => Math.abs(b - a))) ?? 0
  const moves = [...values].flatMap(([period, value]) =>
    stored.has(period) ? Math.abs(value - stored.get(period)!) : [],
  )
  return (
    stored.size >= REBASED.leastHistory &&
    step > 0 &&
    moves.length > 1 &&
    moves.every((move) => move > REBASED.steps * step)
  )
}

/**
 * Merges values of one frequency into a series. If they revise it and cover most of it they are
 * another vintage, perhaps on another base year, and replace it whole so that none is spliced on.
 */
export async function mergeSeries(
  project: Project,
  written: string,
  values: Observations,
): Promise<ValueChange[]> {
  // A series keeps the case that it first had.
  const { name } = (await project.get<{ name: string }>(
    'SELECT name FROM series WHERE name = ? LIMIT 1',
    written,
  )) ?? { name: written }
  const [sample] = values.keys()
  const stored = new Map(
    [...(await readSeries(project, name))].filter(
      ([period]) => QUARTER_PATTERN.test(period) === QUARTER_PATTERN.test(sample),
    ),
  )
  const differing = [...values].filter(([period, value]) => stored.get(period) !== value)
  const lacking = [...stored.keys()].filter((period) => !values.has(period))
  const isVintage =
    differing.some(([period]) => stored.has(period)) && lacking.length < stored.size / 2
  if (!isVintage && isRebased(stored, values)) {
    throw new Error(
      `The new values of ${name} are far from those that the project has for the same periods, as on another base year. ` +
        'Import its whole history, or give it another name.',
    )
  }
  const dropped = isVintage ? lacking : []

  await project.run(
    'DELETE FROM series WHERE name = ? AND period IN (SELECT value FROM json_each(?))',
    name,
    JSON.stringify(dropped),
  )
  await project.insert(
    'INSERT OR REPLACE INTO series VALUES ?',
    differing.map(([period, value]) => [name, period, value]),
  )
  return [...differing.map(([period]) => period), ...dropped].map((period) => ({
    name,
    period,
    before: stored.get(period) ?? null,
    after: values.get(period) ?? null,
  }))
}

const SPAN = 'min(period) AS first, max(period) AS last, count(*) AS count FROM series'

export function listSeries(project: Project) {
  return project.all<{
    name: string
    frequency: 'quarterly' | 'monthly'
    first: string
    last: string
    count: number
  }>(
    // One pass for each frequency follows the table's own order, and needs no sorting of its values.
    `SELECT name, 'quarterly' AS frequency, ${SPAN} WHERE instr(period, 'Q') GROUP BY name UNION ALL
     SELECT name, 'monthly', ${SPAN} WHERE NOT instr(period, 'Q') GROUP BY name
     ORDER BY name, frequency DESC`,
  )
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
