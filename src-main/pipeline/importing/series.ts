import { greatest, median } from 'd3-array'
import { readSeriesFile, type SeriesOptions, type SeriesSheet } from '../../importers/series/read'
import type { Source } from '../../importers/source'
import { storeChanges, storeOmissions } from '../../project/imports'
import type { Project } from '../../project/project'
import { mergeSeries, readSeries, seriesPresent, type ValueChange } from '../../project/series'
import { storeSettings } from '../../project/settings'
import { trackProgress } from '../progress'
import { ROLES } from '../settings/data-defaults'
import { NO_SERIES } from '../settings/kinds'
import { checkChanges, resolveSettings } from '../settings/resolve'
import { counted, describeOmissions, type Importing } from './journal'

export async function importSeries(
  importing: Importing,
  source: Source,
  options: SeriesOptions,
): Promise<{ report: string[]; sheets: SeriesSheet[] }> {
  const { project, key } = importing
  const progress = trackProgress(importing, { activity: `Importing ${source.name}` })
  const { sheets, omissions } = await readSeriesFile(source, options)
  const series = sheets.flatMap((sheet) => sheet.series)
  const revisions: ValueChange[][] = []
  let added = 0
  for (const [index, { name, values }] of series.entries()) {
    const changes = await mergeSeries(project, name, values)
    await storeChanges(project, key, changes)
    revisions.push(changes.filter(({ before }) => before !== null))
    added += changes.length - revisions[index].length
    progress(index + 1, series.length)
  }
  await storeOmissions(project, key, omissions)

  const daily = series.filter(({ frequency }) => frequency === 'daily').length
  const flagged = sheets.reduce((sum, sheet) => sum + sheet.flagged, 0)
  const sentences = [
    `${counted(series.length, 'series', 'series')} read, ${counted(added, 'value')} added.`,
    ...describeRevisions(revisions.flat()),
    daily && `Each month has the ${options.aggregate ?? 'mean'} of its days’ values.`,
    flagged && `${counted(flagged, 'value')} had a flag, such as p for provisional.`,
  ]
  return {
    sheets,
    report: [
      `${source.name}: ${sentences.filter(Boolean).join(' ')}`,
      ...describeOmissions(omissions),
    ],
  }
}

function describeRevisions(changes: ValueChange[]): string[] {
  const revised = changes.filter(({ after }) => after !== null)
  const largest = greatest(
    revised,
    ({ before, after }) => Math.abs(after! - before!) / (Math.abs(before!) + Math.abs(after!)),
  )
  const names = new Set(revised.map(({ name }) => name))
  const removed = changes.length - revised.length
  return [
    ...(largest
      ? [
          `${counted(revised.length, 'value was', 'values were')} revised in ${counted(names.size, 'series', 'series')}, most of all ${largest.name} in ${largest.period}, from ${largest.before} to ${largest.after}.`,
        ]
      : []),
    ...(removed
      ? [`${counted(removed, 'value')} that this vintage lacks went with the old one.`]
      : []),
  ]
}

export const ROLE_SETTINGS = {
  gdp: 'macro.gdp',
  prices: 'macro.prices',
  market: 'premium.market',
  riskFree: 'premium.riskFree',
  recession: 'premium.recession',
} as const
export type Role = keyof typeof ROLE_SETTINGS

export interface RoleOptions {
  /** An empty name restores the default, and "none" leaves the role without a series. */
  roles?: Partial<Record<Role, string>>
  units?: 'decimal' | 'percent'
  /** Series whose values are logarithms. */
  logs?: string[]
}

// No market's typical month is a move of 20%, or of 0.2%.
const PERCENT_ABOVE = 0.2

export async function assignRoles(
  project: Project,
  { roles = {}, units, logs = [] }: RoleOptions,
): Promise<void> {
  const names = [...Object.values(roles), ...logs].filter((name) => name && name !== NO_SERIES)
  const present = await seriesPresent(project, names)
  const absent = names.find((name) => !present.includes(name))
  if (absent)
    throw new Error(`There is no series named ${absent}. Use --preview to see the file’s names.`)
  if (roles.market && names.includes(roles.market) && !units) {
    const moves = [...(await readSeries(project, roles.market)).values()].map(Math.abs)
    units = median(moves)! > PERCENT_ABOVE ? 'percent' : 'decimal'
  }
  const logged = (await resolveSettings(project)).values['macro.logs']
  const changes = {
    ...Object.fromEntries(
      Object.entries(roles).map(([role, name]) => [ROLE_SETTINGS[role as Role], name]),
    ),
    ...(units && { 'premium.units': units }),
    ...(logs.length > 0 && { 'macro.logs': [...new Set([...logged, ...logs])].join(', ') }),
  }
  await storeSettings(project, await checkChanges(project, changes))
}

export async function describeRoles(project: Project): Promise<string> {
  const { texts } = await resolveSettings(project)
  const keys = [...ROLES, ...(texts['premium.market'] ? ['premium.units'] : [])]
  const roles = keys.filter((role) => texts[role]).map((role) => `${role}=${texts[role]}`)
  return roles.length
    ? `Roles: ${roles.join('  ')}`
    : 'No series has a well-known name. Assign them in macro.gdp, macro.prices or premium.market.'
}
