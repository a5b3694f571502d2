import { extentOf } from '../project/articles'
import type { Project } from '../project/project'
import { seriesPresent } from '../project/series'
import { quarterName, quarterOf } from '../stats/periods'
import { loadColumns, newsSelection } from './inputs'
import type { Settings } from './setting-list'
import { naturalStart } from '../macro/panel'

// The paper's eight series under their FRED-QD names, with its transforms.
const FRED_ROLES = {
  'macro.gdp': ['GDPC1'],
  'macro.prices': ['CPIAUCSL'],
  'macro.others': [
    'GPDIC1:growth8',
    'UNRATE:level',
    'USSTHPI:growth4',
    'GS10TB3Mx:level',
    'TLBSHNOx:growth8',
    'OILPRICEx:growth4',
  ],
}
export type Role = keyof typeof FRED_ROLES
export const ROLES = Object.keys(FRED_ROLES) as Role[]

export async function defaultRoles(project: Project): Promise<Record<Role, string>> {
  const nameOf = (item: string) => item.split(':')[0]
  const present = await seriesPresent(project, Object.values(FRED_ROLES).flat().map(nameOf))
  const found = (role: Role) =>
    FRED_ROLES[role].filter((item) => present.includes(nameOf(item))).join(', ')
  return Object.fromEntries(ROLES.map((role) => [role, found(role)])) as Record<Role, string>
}

const TRAINING_SHARE = 0.7

/** The end of the year that is 70% of the way through the quarters with both articles and series. */
export async function defaultTrainEnd(project: Project, settings: Settings): Promise<string> {
  const spans: number[][] = []
  const { first, last } = await extentOf(project, newsSelection(settings))
  if (first && last) spans.push([quarterOf(first), quarterOf(last)])
  const columns = (await loadColumns(project, settings)).map(({ values }) => values)
  if (columns.every((values) => values.size > 0)) {
    const end = Math.max(...columns[0].keys())
    spans.push([settings['macro.start'] ?? naturalStart(columns, end), end])
  }
  if (spans.length === 0) return ''

  const start = Math.max(...spans.map(([from]) => from))
  const end = Math.min(...spans.map(([, to]) => to))
  const point = Math.floor(start + TRAINING_SHARE * (end - start))
  return quarterName(Math.min(end, point - (point % 4) + 3))
}
