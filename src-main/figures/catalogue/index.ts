import { figureSchema, type Figure, type Origin } from '../figure'
import { joined } from '../format'
import * as attribution from './attribution'
import { agreement, auditClasses, auditProse, auditScores, confusion, tones } from './audit'
import * as corpus from './corpus'
import {
  candidates,
  chosenStory,
  cloud,
  cycle,
  cycleProse,
  keySentences,
  quotation,
  splits,
  storyProse,
} from './cycle'
import * as diagnostics from './diagnostics'
import * as factorModel from './factor-model'
import type { Ask, Made } from './make'
import * as methods from './methods'
import * as nowcasts from './nowcasts'
import * as portfolio from './portfolio'
import {
  attention,
  forecastGains,
  forecastScores,
  nasComparisons,
  nasEstimation,
  placebo,
  predictor,
  predictors,
  premiumChart,
} from './premium'
import {
  losses,
  mixedAttention,
  mixedCycle,
  mixedValidation,
  modelCards,
  modelCycles,
  seedBand,
  validation,
} from './training'

/** Reports store these names and their arguments, so a change to either needs a migration. */
const FIGURES = {
  ...{
    ...attribution,
    ...corpus,
    ...diagnostics,
    ...factorModel,
    ...methods,
    ...nowcasts,
    ...portfolio,
  },
  ...{ agreement, auditClasses, auditProse, auditScores, confusion, tones },
  ...{
    candidates,
    chosenStory,
    cloud,
    cycle,
    cycleProse,
    keySentences,
    quotation,
    splits,
    storyProse,
  },
  ...{
    attention,
    forecastGains,
    forecastScores,
    nasComparisons,
    nasEstimation,
    placebo,
    predictor,
    predictors,
    premiumChart,
  },
  ...{
    losses,
    mixedAttention,
    mixedCycle,
    mixedValidation,
    modelCards,
    modelCycles,
    seedBand,
    validation,
  },
}

export type FigureName = keyof typeof FIGURES
export type FigureArgs<N extends FigureName> =
  Parameters<(typeof FIGURES)[N]> extends [Ask, infer Args] ? Args : object

export async function makeFigure(
  ask: Ask,
  { name, args = {} }: Origin,
): Promise<Figure | undefined> {
  if (!Object.hasOwn(FIGURES, name)) throw new Error(`There is no figure named ${name}.`)
  const made = await (FIGURES[name as FigureName] as (ask: Ask, args: object) => Made)(ask, args)
  if (!made) return undefined
  const { simulated } = await ask('status')
  return figureSchema.parse(
    simulated ? { ...made, note: joined('Simulated data.', made.note) } : made,
  )
}

/** Asks each question once, since many figures rest on one result. */
export function remembering(ask: Ask, limit = Infinity): Ask {
  const answers = new Map<string, Promise<unknown>>()
  return ((...question: Parameters<Ask>) => {
    const key = JSON.stringify(question)
    const answer = answers.get(key) ?? ask(...question)
    answers.delete(key)
    answers.set(key, answer)
    if (answers.size > limit) answers.delete(answers.keys().next().value!)
    return answer
  }) as Ask
}
