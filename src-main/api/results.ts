import { z } from 'zod'
import { truthName } from '../demo/economy'
import type { FactorEstimate } from '../macro/factor-model'

import { plainSetting } from '../pipeline/settings/resolve'
import type { LabelResult } from '../pipeline/steps/label'
import type { TrainResult } from '../pipeline/steps/train'
import { exampleLabels } from '../project/labels'
import { isSimulated } from '../project/project'
import { resultValue } from '../project/results'

import { readSeries } from '../project/series'
import { quarterName } from '../stats/periods'
import { CLASSES } from '../text/classes'

import { command } from './command'

const EXAMPLES = 5

export const labels = command(z.void(), async ({ project }) => {
  const result = await resultValue<LabelResult>(project, 'label')
  const auditor = await plainSetting(project, 'audit.auditor')
  const describe = async (name: (typeof CLASSES)[number], index: number) => {
    return {
      name,
      count: result!.counts[index],
      examples: await exampleLabels(project, index, { limit: EXAMPLES, auditor }),
    }
  }
  return result && Promise.all(CLASSES.map(describe))
})

export const factorModel = command(z.void(), async ({ project }) => {
  const estimate = await resultValue<FactorEstimate>(project, 'dfm')
  if (!estimate) return undefined
  const { names, model, first, history, largestRoot, shockSd } = estimate
  return {
    first: quarterName(first),
    last: quarterName(first + history.length - 1),
    largestRoot,
    shockSd,
    series: names.map((name, i) => ({
      name,
      loadings: model.loadings[i],
      persistence: model.noise[i].persistence,
    })),
  }
})

export const training = command(z.void(), ({ project }) =>
  resultValue<TrainResult>(project, 'train'),
)

/** In the demo, the split that the simulation made. */
export const trueSplit = command(z.string(), async ({ project }, quarter) => {
  if (!(await isSimulated(project))) return undefined
  const series = await Promise.all(CLASSES.map((name) => readSeries(project, truthName(name))))
  const [demand, supply, noise] = series.map((values) => values.get(quarter) ?? NaN)
  return Number.isNaN(demand) ? undefined : { demand, supply, noise, cycle: demand + supply }
})
