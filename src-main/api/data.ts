import { z } from 'zod'
import { TRANSFORMS, type Transform } from '../macro/panel'
import { loadColumns } from '../pipeline/narration/narrater-inputs'
import { monthlySeries } from '../pipeline/premium/inputs'
import { resolveSettings } from '../pipeline/settings/resolve'
import { monthlyCounts, sourcesOf } from '../project/tallies'
import { listSeries, readSeries } from '../project/series'
import { monthName, QUARTER_PATTERN, quarterName } from '../stats/periods'
import { command } from './command'

const TRANSFORM_NAMES = Object.keys(TRANSFORMS) as Transform[]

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
    points: [...values].map(
      ([quarter, value]) => [quarterName(quarter), value] as [string, number],
    ),
  }))
})

export const seriesList = command(z.void(), ({ project }) => listSeries(project))

/** One series as it was imported, and by quarter as the factor model would read it. */
export const seriesValues = command(
  z.object({
    name: z.string(),
    frequency: z.enum(['quarterly', 'monthly']),
    transform: z.enum(TRANSFORM_NAMES),
  }),
  async ({ project }, { name, frequency, transform }) => {
    const { values } = await resolveSettings(project)
    const [, , column] = await loadColumns(project, {
      ...values,
      'macro.others': [{ name, transform }],
    })
    const raw = [...(await readSeries(project, name))]
    return {
      raw: raw.filter(([period]) => QUARTER_PATTERN.test(period) === (frequency === 'quarterly')),
      transformed: [...column.values].map(
        ([quarter, value]) => [quarterName(quarter), value] as [string, number],
      ),
    }
  },
)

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
