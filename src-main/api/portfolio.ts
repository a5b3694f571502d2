import { z } from 'zod'
import { resolveSettings } from '../pipeline/settings/resolve'
import type { ForecastResult } from '../pipeline/steps/forecast'
import { backtestAll, mandateOf } from '../pipeline/steps/portfolio'
import type { Mandate } from '../premium/portfolio'
import { readIssued } from '../project/issued'
import type { Project } from '../project/project'
import { resultValue } from '../project/results'
import { command } from './command'

/** Terms to try in the place of the project's settings. */
export const trialTerms = z
  .object({
    riskAversion: z.number().positive(),
    minWeight: z.number(),
    maxWeight: z.number(),
    costBps: z.number().nonnegative(),
  })
  .partial()

export async function trialMandate(
  project: Project,
  terms: z.infer<typeof trialTerms>,
): Promise<Mandate> {
  return { ...mandateOf((await resolveSettings(project)).values), ...terms }
}

/** Every strategy's backtest, computed on the spot and not stored, so that sliders can drive it. */
export const portfolio = command(trialTerms, async ({ project }, terms) => {
  const forecast = await resultValue<ForecastResult>(project, 'forecast')
  const mandate = await trialMandate(project, terms)
  return forecast && { mandate, backtests: backtestAll(forecast, mandate) }
})

export const issuedForecasts = command(z.void(), ({ project }) => readIssued(project))
