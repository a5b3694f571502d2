import { z } from 'zod'
import { storedClasses } from '../pipeline/corpus/explorer'
import { asTrained } from '../pipeline/models/library'
import { resolveSettings } from '../pipeline/settings/resolve'
import { stepStatuses } from '../pipeline/status'
import { extentOf } from '../project/tallies'
import { datasetSummary } from '../project/datasets'
import { isSimulated } from '../project/project'
import { countSeries } from '../project/series'
import { quarterName } from '../stats/periods'
import { command } from './command'

export const status = command(z.void(), async ({ project }) => {
  const { values } = await resolveSettings(project)
  const { count, first, last } = await extentOf(project, { withExcluded: true })
  const steps = Object.values(await stepStatuses(project, values))
  const trainEnd = (await asTrained(project, values))['narrater.trainEnd']
  const { labels, scores } = await storedClasses(project)
  return {
    simulated: await isSimulated(project),
    protocol: values.protocol,
    trainEnd: trainEnd === undefined ? null : quarterName(trainEnd),
    classes: values['the classes'],
    labelClasses: labels,
    narratedClasses: scores,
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
