import {
  toQuarterly,
  transformSeries,
  type QuarterlySeries,
  type Transform,
} from '../../macro/panel'
import { type Selection } from '../../project/articles'
import { monthlyCounts } from '../../project/tallies'
import type { Project } from '../../project/project'
import { readSeries } from '../../project/series'
import { MONTH_PATTERN, monthOf, quarterOf, type Quarter } from '../../stats/periods'
import type { Settings } from '../settings/list'
import { digestOf } from '../step'

// The articles and series that the settings pick out of a project.

export const NEWS_SETTINGS = ['narrater.start', 'narrater.sources'] as const
type NewsSettings = Pick<Settings, (typeof NEWS_SETTINGS)[number]>

export function newsSelection(settings: NewsSettings, to?: Quarter): Selection {
  return { from: settings['narrater.start'], to, sources: settings['narrater.sources'] }
}

export async function quartersWithNews(project: Project, selection: Selection): Promise<Quarter[]> {
  return [
    ...new Set((await monthlyCounts(project, selection)).map(({ month }) => quarterOf(month))),
  ]
}

export const PANEL_SETTINGS = ['macro.gdp', 'macro.prices', 'macro.others', 'macro.logs'] as const
type PanelSettings = Pick<Settings, (typeof PANEL_SETTINGS)[number]>

export const STAGE_SETTINGS = [
  ...NEWS_SETTINGS,
  ...PANEL_SETTINGS,
  'narrater.trainEnd',
  'narrater.end',
  'narrater.model',
] as const

export interface Column {
  name: string
  transform: Transform
  levels: QuarterlySeries
  values: QuarterlySeries
}

async function inLevels(project: Project, settings: Pick<Settings, 'macro.logs'>, name: string) {
  const values = await readSeries(project, name)
  const isLogged = settings['macro.logs'].some((one) => one.toLowerCase() === name.toLowerCase())
  return isLogged
    ? new Map([...values].map(([period, value]) => [period, Math.exp(value)]))
    : values
}

export const MONTHLY_SETTINGS = ['macro.monthly', 'macro.logs', 'nowcast.months'] as const

/** The monthly series through quarter `to`, by month. */
export function loadMonthly(
  project: Project,
  settings: Pick<Settings, 'macro.monthly' | 'macro.logs'>,
  to = Infinity,
): Promise<Column[]> {
  return Promise.all(
    settings['macro.monthly'].map(async ({ name, transform }) => {
      const months = [...(await inLevels(project, settings, name))].filter(
        ([period]) => MONTH_PATTERN.test(period) && quarterOf(period) <= to,
      )
      const levels = new Map(months.map(([period, value]) => [monthOf(period), value]))
      return { name, transform, levels, values: transformSeries(levels, transform, 3) }
    }),
  )
}

export function missingSeries(
  columns: Column[],
  frequency: 'quarterly' | 'monthly',
): string | undefined {
  const absent = columns.find(({ levels }) => levels.size === 0)
  return (
    absent &&
    `The project has no ${frequency} values of ${absent.name}. Import them, or correct the macro settings.`
  )
}

/** GDP, prices and the others, through quarter `to`. A series that the project lacks is empty. */
export function loadColumns(
  project: Project,
  settings: PanelSettings,
  to = Infinity,
): Promise<Column[]> {
  const main = [
    { name: settings['macro.gdp'], transform: 'growth8' as const },
    { name: settings['macro.prices'], transform: 'growth4' as const },
  ]
  return Promise.all(
    [...main, ...settings['macro.others']].map(async ({ name, transform }) => {
      const all = toQuarterly(await inLevels(project, settings, name))
      const levels = new Map([...all].filter(([quarter]) => quarter <= to))
      return { name, transform, levels, values: transformSeries(levels, transform) }
    }),
  )
}

export const digestOfColumns = (columns: Column[]) =>
  digestOf(columns.map(({ levels }) => [...levels]))
