import { runningAverages } from '../../narrater/days'
import { greedyRewards } from '../../narrater/reward'
import { extentOf } from '../../project/tallies'
import { storeCycle } from '../../project/models'
import { chosenModel } from '../models/library'
import {
  digestOfColumns,
  loadColumns,
  missingSeries,
  newsSelection,
  STAGE_SETTINGS,
} from '../narration/narrater-inputs'
import type { GreedyExtra, Narrative } from '../narration/narrative'
import { defineStep, type Reading, type Running } from '../step'

export const NARRATE_SETTINGS = [
  ...STAGE_SETTINGS,
  'reward.fit',
  'reward.consensus',
  'reward.salience',
  'reward.fundamental',
] as const
type Keys = (typeof NARRATE_SETTINGS)[number]

const VERSION = 2

const newsOf = ({ project, settings }: Reading<(typeof STAGE_SETTINGS)[number]>) =>
  extentOf(project, newsSelection(settings, settings['narrater.end']))

export const narrateStep = defineStep<Keys, Narrative>({
  title: 'Narration',
  version: VERSION,
  needs: (settings) => (settings['narrater.model'] ? [] : ['train']),
  settings: NARRATE_SETTINGS,

  data: async (context) => ({
    'the articles': (await newsOf(context)).checksum,
    'the series': digestOfColumns(await loadColumns(context.project, context.settings)),
    'the chosen model': String((await chosenModel(context.project, context.settings))?.key),
  }),

  async lacks(context) {
    const { project, settings } = context
    if (!settings['narrater.model']) return undefined
    if (!(await chosenModel(project, settings)))
      return `No model is named ${settings['narrater.model']}. Choose another, or reset narrater.model.`
    if ((await newsOf(context)).count === 0)
      return 'The project has no articles to narrate. Import some.'
    return missingSeries(await loadColumns(project, settings), 'quarterly')
  },

  async run(context) {
    const { key, narrative, store } = await narrateGreedily(context)
    return {
      value: narrative,
      store: () => store().then(() => storeCycle(context.project, key, cycleByQuarter(narrative))),
    }
  },
})

export const cycleByQuarter = ({ quarters }: Narrative) =>
  Object.fromEntries(quarters.map(({ quarter, realTime }) => [quarter, realTime.cycle]))

/** With the active model, or else with the `visitor`. */
export async function narrateGreedily(context: Running<Keys>, visitor?: number) {
  const { settings } = context
  const { openStage } = await import('../narration/stage')
  const { narrateBy } = await import('../narration/narration')
  const stage = await openStage(context, visitor)
  const weights = {
    fit: settings['reward.fit'],
    consensus: settings['reward.consensus'],
    salience: settings['reward.salience'],
    fundamental: settings['reward.fundamental'],
  }
  const narrated = await narrateBy<GreedyExtra>(context, stage, {
    name: 'greedy',
    basis: [VERSION, weights],
    activity: 'Narrating quarter by quarter',
    async choose({ articles, choice, rows, sentiments }) {
      const dated = articles.map(({ date }, i) => ({
        date,
        vector: choice.vectors[i],
        sentiment: sentiments[i],
      }))
      return {
        rewards: greedyRewards(choice, weights),
        extra: { days: await runningAverages(stage.timeline, rows, dated) },
      }
    },
  })
  return { key: stage.key, ...narrated }
}
