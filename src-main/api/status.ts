import { z } from 'zod'
import { resolveSettings } from '../pipeline/settings'
import { stepStatuses } from '../pipeline/status'
import { extentOf } from '../project/articles'
import { isSimulated } from '../project/project'
import { countSeries } from '../project/series'
import { command } from './command'

export const status = command(z.void(), async ({ project }) => {
  const { values, texts } = await resolveSettings(project)
  const { count, first, last } = await extentOf(project)
  const steps = Object.values(await stepStatuses(project, values))
  return {
    simulated: await isSimulated(project),
    protocol: values.protocol,
    trainEnd: texts['narrater.trainEnd'] || null,
    articles: { count, first, last },
    series: await countSeries(project),
    steps: steps.map(({ step, title, state, reason, seconds }) => ({
      step,
      title,
      state,
      reason,
      seconds,
    })),
  }
})
