import { z } from 'zod'
import categories from '../../resources/concepts.json'
import { monthlySeries } from '../pipeline/premium/inputs'
import { resolveSettings } from '../pipeline/settings/resolve'
import { conceptIndices, type ConceptResult } from '../pipeline/steps/concepts'
import type { ForecastResult } from '../pipeline/steps/forecast'
import { leadingModel } from '../pipeline/steps/portfolio'
import type { NasEstimationResult, PlaceboResult } from '../pipeline/steps/robustness'
import { readFeatures } from '../project/datasets'
import type { Project } from '../project/project'
import { resultValue } from '../project/results'
import { standardised } from '../stats/moments'
import { monthName } from '../stats/periods'
import { command } from './command'

const categoryOf = (name: string) =>
  Object.entries(categories).find(([, names]) => names.includes(name))?.[0]

export const forecasts = command(z.void(), async ({ project }) => {
  const result = await resultValue<ForecastResult>(project, 'forecast')
  if (!result) return undefined
  const predictors = result.predictors.map((one) => ({
    ...one,
    category: result.source === 'concepts' ? categoryOf(one.name) : undefined,
  }))
  return { ...result, predictors, leading: leadingModel(result) }
})

/** One predictor over time, standardised over the whole sample for display (figure 2). */
export const predictorSeries = command(z.string(), async ({ project }, name) => {
  const { values: settings } = await resolveSettings(project)
  const table = await (settings['premium.predictors'] === 'features'
    ? readFeatures(project)
    : conceptTable(project))
  const column = table?.names.indexOf(name) ?? -1
  if (!table || column < 0) return undefined
  const recessions = await monthlySeries(project, settings['premium.recession'])
  return standardised(table.rows.map((row) => row[column])).map((value, t) => ({
    month: monthName(table.first + t),
    recession: Boolean(recessions.get(table.first + t)),
    value: Number.isNaN(value) ? null : value,
  }))
})

async function conceptTable(project: Project) {
  const result = await resultValue<ConceptResult>(project, 'concepts')
  if (!result) return undefined
  const rows = conceptIndices(result, 'sentiment').map((row, t) =>
    result.months[t].articles ? row : row.map(() => NaN),
  )
  return { names: result.concepts, first: result.first, rows }
}

export const robustness = command(z.void(), async ({ project }) => ({
  nasEstimation: await resultValue<NasEstimationResult>(project, 'nas-estimation'),
  placebo: await resultValue<PlaceboResult>(project, 'placebo'),
}))
