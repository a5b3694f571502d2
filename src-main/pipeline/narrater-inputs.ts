import { toQuarterly, transformSeries, type QuarterlySeries, type Transform } from '../macro/panel'
import { monthlyCounts, type Selection } from '../project/articles'
import type { Project } from '../project/project'
import { readSeries } from '../project/series'
import { quarterOf, type Quarter } from '../stats/periods'
import type { Settings } from './settings/list'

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

export const PANEL_SETTINGS = ['macro.gdp', 'macro.prices', 'macro.others'] as const
type PanelSettings = Pick<Settings, (typeof PANEL_SETTINGS)[number]>

export const STAGE_SETTINGS = [
  ...NEWS_SETTINGS,
  ...PANEL_SETTINGS,
  'narrater.trainEnd',
  'narrater.end',
] as const

export interface Column {
  name: string
  transform: Transform
  levels: QuarterlySeries
  values: QuarterlySeries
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
      const all = toQuarterly(await readSeries(project, name))
      const levels = new Map([...all].filter(([quarter]) => quarter <= to))
      return { name, transform, levels, values: transformSeries(levels, transform) }
    }),
  )
}
