import { z } from 'zod'
import { impulseResponses, simulatedPanels, varianceShares } from '../macro/analysis'
import type { FactorResult } from '../pipeline/steps/dfm'
import { resolveSettings } from '../pipeline/settings/resolve'
import type { Diagnosis, ZeroShotResult } from '../pipeline/steps/diagnose'
import {
  ablationRows,
  permutationRows,
  worsening,
  type Ablated,
  type Simulated,
} from '../pipeline/steps/experiments'
import type { MixedQuarter, MixedTraining } from '../pipeline/steps/mixed'
import type { SeedBands } from '../pipeline/steps/seeds'
import type { TrainResult } from '../pipeline/steps/train'
import { HORIZONS } from '../pipeline/tables/narrater'
import { resultValue } from '../project/results'
import { dot } from '../stats/arrays'
import { momentsOf } from '../stats/moments'
import { quarterName } from '../stats/periods'
import { subclassNames } from '../text/classes'
import { command } from './command'

const SHOWN_SIMULATIONS = 3

export const factorModel = command(z.void(), async ({ project }) => {
  const estimate = await resultValue<FactorResult>(project, 'dfm')
  if (!estimate?.evidence) return undefined
  const { names, model, moments, history, shocks, largestRoot, shockSd, evidence } = estimate
  const rows = evidence.rows.map((row) => row.map((value) => value ?? NaN))
  const simulated = simulatedPanels(model, rows.length, SHOWN_SIMULATIONS)
  const responses = impulseResponses(model, evidence.admissible)
  const shares = HORIZONS.map((horizon) => varianceShares(model, horizon))
  return {
    ...{
      shocks,
      largestRoot,
      shockSd,
      history,
      horizons: HORIZONS,
      rotations: evidence.admissible.length,
    },
    quarters: history.map(({ quarter }) => quarterName(quarter)),
    factors: evidence.pivots.map((i) => names[i]),
    series: names.map((name, i) => {
      const fitted = evidence.factors.map((factors) => dot(model.loadings[i], factors))
      return {
        ...{
          name,
          ...moments[i],
          loadings: model.loadings[i],
          persistence: model.noise[i].persistence,
        },
        explained: 1 - momentsOf(rows.map((row, t) => row[i] - fitted[t])).sd ** 2,
        ...{ real: evidence.rows.map((row) => row[i]), fitted, likeness: estimate.likeness[i] },
        simulated: simulated.map((panel) => panel.map((row) => row[i])),
        responses: responses.map((bySeries) => bySeries[i]),
        variance: shares.map((bySeries) => bySeries[i]),
      }
    }),
  }
})

/** The shocks and their signs as the settings now have them, and the series that can be given one. */
export const structure = command(z.void(), async ({ project }) => {
  const { values } = await resolveSettings(project)
  return {
    series: values['macro.others'].map(({ name }) => name),
    aliases: { gdp: values['macro.gdp'], prices: values['macro.prices'] },
    shocks: values['macro.shocks'].map((shock, j) => ({
      ...shock,
      anchor: values['the anchors'][j],
      keywords: values['the keywords'][j].join(', '),
    })),
  }
})

export const training = command(z.void(), async ({ project }) => {
  const result = await resultValue<TrainResult>(project, 'train')
  return result && { ...result, subclasses: subclassNames(result.classes, result.topics) }
})

export const seedBands = command(z.void(), ({ project }) =>
  resultValue<SeedBands>(project, 'seeds'),
)

export const diagnostics = command(z.void(), async ({ project }) => {
  const diagnosis = await resultValue<Diagnosis>(project, 'diagnose')
  return diagnosis && { ...diagnosis, permutations: permutationRows(diagnosis.permutations) }
})

export const zeroShot = command(z.void(), ({ project }) =>
  resultValue<ZeroShotResult>(project, 'zero-shot'),
)

export const experiments = command(z.void(), async ({ project }) => {
  const ablated = await resultValue<Ablated[]>(project, 'ablations')
  const simulated = await resultValue<Simulated[]>(project, 'simulations')
  return {
    ablations: ablated && ablationRows(ablated),
    simulations: simulated?.map(({ name, onPooled, permutations }) => ({
      name,
      ratios: worsening(onPooled, simulated[0].onPooled),
      permutations: permutationRows(permutations),
    })),
  }
})

export const mixed = command(z.void(), async ({ project }) => {
  const trained = await resultValue<MixedTraining>(project, 'train-mixed')
  const quarters = await resultValue<MixedQuarter[]>(project, 'mixed')
  return (
    trained &&
    quarters && { ...trained, permutations: permutationRows(trained.permutations), quarters }
  )
})
