import { sum } from 'd3-array'
import { z } from 'zod'
import { testLookAhead } from '../pipeline/look-ahead'
import { trackProgress } from '../pipeline/progress'
import { runSteps } from '../pipeline/run'
import { resolveSettings } from '../pipeline/settings/resolve'
import { stepStatuses } from '../pipeline/status'
import type { PlaceboResult } from '../pipeline/steps/robustness'
import { faultsOf } from '../project/integrity'
import { resultValue } from '../project/results'
import { parseQuarter } from '../stats/periods'
import { command, type Context } from './command'

interface Finding {
  name: string
  /** A caution is about the evidence, and no fault of the project. */
  verdict: 'passed' | 'failed' | 'caution' | 'skipped'
  lines: string[]
}

const options = z.object({
  cut: z
    .string()
    .transform((name) => name.trim().toUpperCase())
    .optional(),
  keepModel: z.boolean().default(false),
})

async function integrity(context: Context): Promise<Finding> {
  trackProgress(context, { activity: 'Checking the file' })(0, 1)
  const faults = await faultsOf(context.project)
  return faults.length
    ? { name: 'The file', verdict: 'failed', lines: faults }
    : {
        name: 'The file',
        verdict: 'passed',
        lines: ['Its pages, indexes and references are sound.'],
      }
}

const SHOWN_VALUES = 3

async function lookAhead(
  context: Context,
  { cut, keepModel }: z.output<typeof options>,
): Promise<Finding> {
  const name = 'Look-ahead'
  const onCopy: Context = {
    ...context,
    emit: (event) =>
      context.emit({
        ...event,
        step: undefined,
        curve: undefined,
        activity: `Checking a copy: ${event.activity.toLowerCase()}`,
      }),
  }
  const tested = await testLookAhead(context.project, onCopy, {
    cut: cut ? parseQuarter(cut) : undefined,
    keepsModel: keepModel,
  })
  if (!tested)
    return {
      name,
      verdict: 'skipped',
      lines: ['No narrative or forecast that is up to date reaches past its training period.'],
    }
  const { tables } = tested
  const moves = tables.flatMap(({ name, moved }) =>
    moved.length
      ? `${name}: ${moved.length} moved. ${moved.slice(0, SHOWN_VALUES).join('; ')}.`
      : [],
  )
  const count = sum(tables, ({ compared }) => compared).toLocaleString('en-US')
  const done = `The data were cut after ${tested.cut}, and ${keepModel ? 'all but the training' : 'everything'} was run again.`
  return moves.length
    ? { name, verdict: 'failed', lines: [done, ...moves] }
    : {
        name,
        verdict: 'passed',
        lines: [
          done,
          `None of ${count} earlier values moved, in ${tables.map((table) => table.name).join(', ')}.`,
        ],
      }
}

const LEVEL = 0.1
const TITLES = { lasso: 'Lasso', enet: 'Elastic Net', forest: 'random forest' }

async function placebo(context: Context): Promise<Finding> {
  const { project } = context
  const name = 'Placebo'
  const { forecast, placebo } = await stepStatuses(project, (await resolveSettings(project)).values)
  if (forecast.state !== 'current' || placebo.state === 'blocked')
    return {
      name,
      verdict: 'skipped',
      lines: ['It needs equity premium forecasts from text or features that are up to date.'],
    }
  await runSteps(project, ['placebo'], context)
  const models = (await resultValue<PlaceboResult>(project, 'placebo'))!
  const isBetter = models.some(({ p, real }) => p <= LEVEL && real > 0)
  return {
    name,
    verdict: isBetter ? 'passed' : 'caution',
    lines: [
      isBetter
        ? 'A model on the real predictors beats both the historical average and its shuffles.'
        : 'No model beats both the historical average and its shuffles: this is no evidence that the predictors forecast returns.',
      `${models.map(({ model, p, real }) => `${TITLES[model]}: R² ${(100 * real).toFixed(2)}%, p = ${p.toFixed(2)}`).join('; ')}; over ${models[0].shuffled.length} shuffles.`,
    ],
  }
}

/** The file's integrity, a look-ahead test on the project's own data, and the placebo. */
export const check = command(options, async (context, chosen): Promise<Finding[]> => {
  const file = await integrity(context)
  return file.verdict === 'failed'
    ? [file]
    : [file, await lookAhead(context, chosen), await placebo(context)]
})
