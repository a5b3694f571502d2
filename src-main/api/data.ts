import { z } from 'zod'
import { loadColumns } from '../pipeline/narrater-inputs'
import { monthlySeries } from '../pipeline/premium-inputs'
import { resolveSettings } from '../pipeline/settings/resolve'
import { articleById, monthlyCounts, sourcesOf } from '../project/articles'
import { quarterName } from '../stats/periods'
import { command } from './command'

export const coverage = command(z.void(), async ({ project }) => ({
  sources: await sourcesOf(project),
  months: await monthlyCounts(project),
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

export const recessionQuarters = command(z.void(), async ({ project }) => {
  const months = await monthlySeries(
    project,
    (await resolveSettings(project)).values['premium.recession'],
  )
  return [
    ...new Set(
      [...months]
        .filter(([, value]) => value > 0)
        .map(([month]) => quarterName(Math.floor(month / 3))),
    ),
  ]
})

export const article = command(z.string(), ({ project }, id) => articleById(project, id))
