import { z } from 'zod'
import { truthName } from '../demo/economy'
import type { FactorEstimate } from '../macro/factor-model'
import type { Narrative } from '../pipeline/narrative'
import { plainSetting } from '../pipeline/settings/resolve'
import type { LabelResult } from '../pipeline/steps/label'
import type { TrainResult } from '../pipeline/steps/train'
import { exampleLabels } from '../project/labels'
import { isSimulated } from '../project/project'
import { resultValue } from '../project/results'
import { rankedArticles } from '../project/scores'
import { readSeries } from '../project/series'
import { parseQuarter, quarterName } from '../stats/periods'
import { CLASSES } from '../text/classes'
import { wordsOf } from '../text/words'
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

export const narrative = command(z.void(), ({ project }) =>
  resultValue<Narrative>(project, 'narrate'),
)

export const quarterArticles = command(
  z.object({ quarter: z.string(), search: z.string().max(500), limit: z.int().positive() }),
  async ({ project }, { quarter, search, limit }) => {
    const ranked = await rankedArticles(project, parseQuarter(quarter), {
      match: wordsOf(search)
        .map((word) => `"${word}"*`)
        .join(' '),
      limit,
    })
    return ranked.map((one) => ({ ...one, class: CLASSES[one.class] }))
  },
)

/** In the demo, the split that the simulation made. */
export const trueSplit = command(z.string(), async ({ project }, quarter) => {
  if (!(await isSimulated(project))) return undefined
  const series = await Promise.all(CLASSES.map((name) => readSeries(project, truthName(name))))
  const [demand, supply, noise] = series.map((values) => values.get(quarter) ?? NaN)
  return Number.isNaN(demand) ? undefined : { demand, supply, noise, cycle: demand + supply }
})
