import { z } from 'zod'
import { lineUp } from '../pipeline/nowcasts/comparisons'
import {
  accuracyByDay,
  lossPath,
  scorable,
  scoreNowcasts,
} from '../pipeline/nowcasts/nowcast-scores'
import { currentOutlook, lastChanges } from '../pipeline/outlook'
import { plainSetting } from '../pipeline/settings/resolve'
import { NOWCASTERS, type NowcastResult } from '../pipeline/steps/nowcast'
import { narrativeBy } from '../pipeline/narration/story'
import type { Project } from '../project/project'
import { resultValue } from '../project/results'
import { RULES } from '../project/scores'
import { parseQuarter } from '../stats/periods'
import { command } from './command'

const stored = (project: Project) => resultValue<NowcastResult>(project, 'nowcast')
const quarter = z.string().transform(parseQuarter)

export const nowcasts = command(z.void(), async ({ project }) => {
  const result = await stored(project)
  return (
    result && {
      lexicon: result.lexicon,
      monthly: result.monthly,
      quarters: result.nowcasts.map((one) => ({ ...one, days: undefined })),
    }
  )
})

export const nowcastAccuracy = command(
  z.object({ from: quarter, to: quarter, model: z.enum(NOWCASTERS), rival: z.enum(NOWCASTERS) }),
  async ({ project }, { from, to, model, rival }) => {
    const scored = scorable((await stored(project))?.nowcasts ?? [], [from, to])
    if (scored.length === 0) return undefined
    return {
      quarters: scored.map((one) => one.quarter),
      hasHindsight: scored[0].inSample,
      scores: scoreNowcasts(scored),
      path: lossPath(scored, model, rival),
      byDay: accuracyByDay(scored, await plainSetting(project, 'nowcast.releaseDay')),
    }
  },
)

export const comparisons = command(z.enum(RULES), async ({ project }, rule) => {
  const [result, narrative] = [await stored(project), await narrativeBy(project, rule)]
  return result && narrative && lineUp(narrative, result.comparisons)
})

export const overview = command(z.void(), async ({ project }) => {
  const { quarters, holding } = await currentOutlook(project)
  return {
    quarter: quarters.at(-1),
    holding,
    changes: await lastChanges(project),
  }
})
