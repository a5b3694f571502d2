import { rootMeanSquare } from 'simple-statistics'
import type { LearnedPolicy } from '../../narrater/policy-learning'
import { PRESETS, type Preset } from '../../narrater/reward'
import { resultValue } from '../../project/results'
import { correlation } from '../../stats/moments'
import { STAGE_SETTINGS } from '../narration/narrater-inputs'
import type { Narrative, NarrativeQuarter } from '../narration/narrative'
import { narrativePriors } from '../narration/priors'
import { POLICY_SETTINGS } from '../settings/policy'
import { defineStep, digestOf } from '../step'

export interface PolicyResult {
  /** A digest of the training data and settings. While it holds, new quarters need no learning. */
  learnedFrom: string
  policy: LearnedPolicy
  narrative: Narrative
}

const settingKeys = [
  ...STAGE_SETTINGS,
  ...(Object.keys(POLICY_SETTINGS) as (keyof typeof POLICY_SETTINGS)[]),
  'seed',
  'language',
  'reward.fit',
  'reward.consensus',
  'reward.salience',
] as const

export type PolicyKeys = (typeof settingKeys)[number]

const version = 1

export const policyStep = defineStep<PolicyKeys, PolicyResult>({
  title: 'Policy',
  version,
  needs: () => ['narrate'],
  settings: settingKeys,

  async data({ project, settings }) {
    const priors = await narrativePriors(project, settings)
    return { 'the priors': digestOf(priors.filter(({ unused }) => !unused)) }
  },

  async run(context) {
    const { openStage } = await import('../narration/stage')
    const { runPolicy } = await import('../narration/policy')
    const earlier = await resultValue<PolicyResult>(context.project, 'policy')
    return runPolicy(context, await openStage(context), {
      preset: context.settings['policy.rewards'],
      version,
      earlier,
    })
  },
})

/** A column of table A.1: how far a version of the policy agrees with the greedy rule. */
export interface PresetComparison {
  preset: Preset
  sameArticle: number
  sameClass: number
  cycleCorrelation: number | null
  /** Of eight-quarter growth after the training sample, in points. */
  rmse: number | null
}

export const presetsStep = defineStep<PolicyKeys, PresetComparison[]>({
  title: 'Reward versions',
  version,
  onRequest: true,
  needs: () => ['policy'],
  settings: settingKeys,
  data: () => Promise.resolve({}),

  async run(context) {
    const { openStage } = await import('../narration/stage')
    const { runPolicy } = await import('../narration/policy')
    const stage = await openStage(context)
    const greedy = (await resultValue<Narrative>(context.project, 'narrate'))!
    const earlier = await resultValue<PolicyResult>(context.project, 'policy')
    const value: PresetComparison[] = []
    for (const preset of Object.keys(PRESETS) as Preset[]) {
      const { narrative } = (await runPolicy(context, stage, { preset, version, earlier })).value
      value.push({ preset, ...compare(narrative, greedy) })
    }
    return { value }
  },
})

function compare({ quarters, meanGrowth }: Narrative, greedy: Narrative) {
  const told = [...quarters.keys()].filter((t) => quarters[t].stories.length > 0)
  const shareAlike = (field: 'id' | 'class') =>
    told.filter((t) => quarters[t].stories[0][field] === greedy.quarters[t].stories[0][field])
      .length / told.length
  const cycles = (some: NarrativeQuarter[]) => some.map(({ realTime }) => realTime.cycle)
  const errors = quarters.flatMap(({ gdp, inSample, realTime }) =>
    gdp === null || inSample ? [] : meanGrowth + realTime.cycle + realTime.noise - gdp,
  )
  return {
    sameArticle: shareAlike('id'),
    sameClass: shareAlike('class'),
    cycleCorrelation: correlation(cycles(quarters), cycles(greedy.quarters)),
    rmse: errors.length ? rootMeanSquare(errors) : null,
  }
}
