import { z } from 'zod'
import { resolveSettings } from '../pipeline/settings/resolve'
import { stepStatuses } from '../pipeline/status'
import { extentOf } from '../project/articles'
import { datasetSummary } from '../project/datasets'
import { isSimulated } from '../project/project'
import { countSeries } from '../project/series'
import { command } from './command'

export const status = command(z.void(), async ({ project }) => {
  const { values, texts } = await resolveSettings(project)
  const { count, first, last } = await extentOf(project, { withExcluded: true })
  const steps = Object.values(await stepStatuses(project, values))
  return {
    simulated: await isSimulated(project),
    protocol: values.protocol,
    trainEnd: texts['narrater.trainEnd'] || null,
    articles: { count, first, last },
    series: await countSeries(project),
    features: (await datasetSummary(project, 'features'))?.count ?? 0,
    steps: steps.map(({ step, title, onRequest, state, reason, seconds }) => ({
      step,
      title,
      onRequest,
      state,
      reason,
      seconds,
    })),
  }
})
