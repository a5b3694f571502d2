import { z } from 'zod'
import { DEMO_CLASSES, truthName } from '../demo/economy'
import { splitOf, type Split } from '../pipeline/narration/narrative'
import { plainSetting } from '../pipeline/settings/resolve'
import type { LabelResult } from '../pipeline/steps/label'
import { exampleLabels } from '../project/labels'
import { isSimulated } from '../project/project'
import { resultValue } from '../project/results'
import { readSeries } from '../project/series'
import { command } from './command'

const EXAMPLES = 5

export const labels = command(z.void(), async ({ project }) => {
  const result = await resultValue<LabelResult>(project, 'label')
  const auditor = await plainSetting(project, 'audit.auditor')
  const describe = async (name: string, index: number) => ({
    name,
    count: result!.counts[index],
    examples: await exampleLabels(project, index, { limit: EXAMPLES, auditor }),
  })
  return result && Promise.all(result.classes.map(describe))
})

/** In the demo, the split that the simulation made. */
export const trueSplit = command(
  z.string(),
  async ({ project }, quarter): Promise<Split | undefined> => {
    if (!(await isSimulated(project))) return undefined
    const series = await Promise.all(
      DEMO_CLASSES.map((name) => readSeries(project, truthName(name))),
    )
    const components = series.map((values) => values.get(quarter) ?? NaN)
    return components.every(Number.isFinite) ? splitOf(components, DEMO_CLASSES) : undefined
  },
)
