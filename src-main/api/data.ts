import { z } from 'zod'
import { loadColumns } from '../pipeline/narrater-inputs'
import { monthlySeries } from '../pipeline/premium-inputs'
import { resolveSettings } from '../pipeline/settings/resolve'
import { monthlyCounts, sourcesOf } from '../project/articles'
import { monthName, quarterName } from '../stats/periods'
import { command } from './command'

export const coverage = command(z.void(), async ({ project }) => ({
  sources: await sourcesOf(project),
  months: await monthlyCounts(project, { withExcluded: true }),
}))

/** The series that the factor model reads, transformed. */
export const panel = command(z.void(), async ({ project }) => {
  const columns = await loadColumns(project, (await resolveSettings(project)).values)
  return columns.map(({ name, transform, values }) => ({
    name,
    transform,
    points: [...values].map(([quarter, value]) => ({ quarter: quarterName(quarter), value })),
  }))
})

export const recessions = command(z.void(), async ({ project }) => {
  const name = (await resolveSettings(project)).values['premium.recession']
  const months = [...(await monthlySeries(project, name))].flatMap(([month, value]) =>
    value > 0 ? month : [],
  )
  return {
    months: months.map(monthName),
    quarters: [...new Set(months.map((month) => quarterName(Math.floor(month / 3))))],
  }
})
