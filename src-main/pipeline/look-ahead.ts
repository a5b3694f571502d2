import { group } from 'd3-array'
import { cutAfter, forgetResults, withCopy } from '../project/copies'
import type { Project } from '../project/project'
import type { Table } from '../reports/table'

import { monthName, parseQuarter, quarterName, quarterOf, type Quarter } from '../stats/periods'
import { asTrained } from './models/library'
import { forgetAll } from './memory'
import { basisOf } from './recipe'
import { runSteps } from './run'
import { changeSettings, resolveSettings } from './settings/resolve'
import type { Task } from './step'
import { TABLES } from './tables/index'
import type { TableSource } from './tables/source'

/** The tables that claim to be in real time, and the columns that name a row of each. */
const REAL_TIME = {
  narrative: ['quarter'],
  'policy-narrative': ['quarter'],
  words: ['quarter', 'word'],
  nowcasts: ['quarter'],
  concepts: ['month'],
  forecasts: ['month'],
  allocations: ['month', 'model'],
}
const HINDSIGHT = /^smoothed_/
// Sums in another order differ by far less, and any use of later data by far more.
const TOLERANCE = 1e-6

/** The values of `cut` that `whole` does not repeat. One that was not yet known at the cut is empty there. */
export function movedValues(whole: Table, cut: Table, naming: string[]) {
  const nameOf = ({ columns }: Table, row: Table['rows'][number]) =>
    naming.map((column) => row[columns.indexOf(column)]).join(' ')
  const wholeRows = group(whole.rows, (row) => nameOf(whole, row))
  const places = cut.columns.map((column) => whole.columns.indexOf(column))
  const moved: string[] = []
  let compared = 0
  for (const row of cut.rows) {
    const twin = wholeRows.get(nameOf(cut, row))?.[0]
    for (const [i, column] of cut.columns.entries()) {
      const [was, is] = [row[i], twin?.[places[i]]]
      if (was === null || HINDSIGHT.test(column)) continue
      compared++
      const isSame =
        typeof was === 'number' && typeof is === 'number'
          ? Math.abs(was - is) <= TOLERANCE * Math.max(1, Math.abs(is))
          : was === is
      if (!isSame)
        moved.push(
          `${column} of ${nameOf(cut, row)} is ${is ?? 'empty'}, and ${was} without the later data`,
        )
    }
  }
  return { compared, moved }
}

/**
 * Cuts a copy's data after a quarter, computes the current results again, and compares them up to it.
 * By default the cut is halfway from the end of training to the last result.
 */
export async function testLookAhead(
  project: Project,
  task: Task,
  { cut, keepsModel }: { cut?: Quarter; keepsModel: boolean },
) {
  const { basis } = await basisOf(project)
  const tables: (Required<TableSource> & { name: string; naming: string[]; whole: Table })[] = []
  for (const [name, naming] of Object.entries(REAL_TIME)) {
    const { step, build }: TableSource = TABLES[name as keyof typeof REAL_TIME]
    if (basis.steps.some((current) => current === step))
      tables.push({ name, naming, step: step!, build, whole: await build(project) })
  }
  if (tables.length === 0) return undefined

  const settings = await asTrained(project, (await resolveSettings(project)).values)
  const first = Math.max(
    basis.steps.includes('narrate') ? settings['narrater.trainEnd']! + 1 : 0,
    basis.steps.includes('forecast')
      ? quarterOf(monthName(settings['premium.firstForecast']!)) + 1
      : 0,
  )
  const ends = tables.map(({ whole: { rows } }) => String(rows.at(-1)![0]))
  const last =
    Math.min(...ends.map((end) => (end.includes('Q') ? parseQuarter(end) : quarterOf(end)))) - 1
  if (first > last) return undefined
  const quarter = cut ?? Math.ceil((first + last) / 2)
  if (quarter < first || quarter > last)
    throw new Error(
      `The cut must lie after the training periods and before the last results: from ${quarterName(first)} to ${quarterName(last)}.`,
    )

  const compared = await withCopy(project, async (copy) => {
    await forgetResults(copy, { keepsModel })
    await cutAfter(copy, quarter)
    await changeSettings(copy, { threads: basis.settings.threads })
    await runSteps(
      copy,
      tables.map(({ step }) => step),
      task,
    ).finally(() => forgetAll(copy))
    return Promise.all(
      tables.map(async ({ name, naming, build, whole }) => ({
        name,
        ...movedValues(whole, await build(copy), naming),
      })),
    )
  })
  return { cut: quarterName(quarter), tables: compared }
}
