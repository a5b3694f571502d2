import { runningAverages } from '../../narrater/days'
import { greedyRewards } from '../../narrater/reward'
import { extentOf } from '../../project/articles'
import { loadColumns, newsSelection, STAGE_SETTINGS } from '../narrater-inputs'
import type { GreedyExtra, Narrative } from '../narrative'
import { defineStep, digestOf } from '../step'

const settingKeys = [
  ...STAGE_SETTINGS,
  'reward.fit',
  'reward.consensus',
  'reward.salience',
  'reward.fundamental',
] as const

const VERSION = 2

export const narrateStep = defineStep<(typeof settingKeys)[number], Narrative>({
  title: 'Narration',
  version: VERSION,
  needs: () => ['train'],
  settings: settingKeys,

  async data({ project, settings }) {
    const columns = await loadColumns(project, settings)
    return {
      'the articles': (await extentOf(project, newsSelection(settings, settings['narrater.end'])))
        .checksum,
      'the series': digestOf(columns.map(({ levels }) => [...levels])),
    }
  },

  async run(context) {
    const { settings } = context
    const { openStage } = await import('../stage')
    const { narrateBy } = await import('../narration')
    const stage = await openStage(context)
    const weights = {
      fit: settings['reward.fit'],
      consensus: settings['reward.consensus'],
      salience: settings['reward.salience'],
      fundamental: settings['reward.fundamental'],
    }
    const { narrative, store } = await narrateBy<GreedyExtra>(context, stage, {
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
    return { value: narrative, store }
  },
})
