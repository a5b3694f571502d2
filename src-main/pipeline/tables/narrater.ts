import type { FactorEstimate } from '../../macro/factor-model'
import { GDP } from '../../macro/panel'
import { readLabelled } from '../../project/labels'
import { allScores } from '../../project/scores'
import { tableOf } from '../../reports/table'
import { quarterName } from '../../stats/periods'
import { CLASSES } from '../../text/classes'
import type { Narrative } from '../narrative'
import type { TrainResult } from '../steps/train'
import { fromResult, type TableSource } from './source'

export const NARRATER_TABLES = {
  labels: {
    step: 'label',
    build: async (project) =>
      tableOf(await readLabelled(project), {
        id: (label) => label.id,
        class: (label) => CLASSES[label.class],
        sentiment: (label) => label.sentiment,
        audited: (label) => label.audited,
      }),
  },

  decomposition: fromResult<FactorEstimate>('dfm', ({ history, moments }) => {
    const points = (value?: number | null) =>
      typeof value === 'number' ? value * moments[GDP].sd : null
    return tableOf(history, {
      quarter: (row) => quarterName(row.quarter),
      cycle: (row) => points(row.cycle),
      demand: (row) => points(row.split?.shocks[0].value),
      supply: (row) => points(row.split?.shocks[1].value),
      initial: (row) => points(row.split?.initial ?? row.cycle),
      noise: (row) => points(row.noise),
      demand_low: (row) => points(row.split?.shocks[0].low),
      demand_high: (row) => points(row.split?.shocks[0].high),
      supply_low: (row) => points(row.split?.shocks[1].low),
      supply_high: (row) => points(row.split?.shocks[1].high),
      hindsight: () => true,
    })
  }),

  validation: fromResult<TrainResult>('train', ({ validation }) =>
    tableOf(
      (['seen', 'unseen'] as const).map((texts) => ({ texts, ...validation[texts] })),
      {
        texts: (row) => row.texts,
        accuracy: (row) => row.accuracy,
        sentiment_rmse: (row) => row.sentimentRmse,
        cycle_rmse: (row) => row.network.cycle,
        demand_rmse: (row) => row.network.components[0],
        supply_rmse: (row) => row.network.components[1],
        filter_rmse: (row) => row.filter.cycle,
        filter_demand_rmse: (row) => row.filter.components[0],
        filter_supply_rmse: (row) => row.filter.components[1],
        f1_demand: (row) => row.f1[0],
        f1_supply: (row) => row.f1[1],
        f1_noise: (row) => row.f1[2],
      },
    ),
  ),

  losses: fromResult<TrainResult>('train', ({ curve }) =>
    tableOf(curve, {
      stage: (point) => point.stage,
      step: (point) => point.step,
      training: (point) => point.training,
      validation: (point) => point.validation,
    }),
  ),

  narrative: fromResult<Narrative>('narrate', ({ quarters }) =>
    tableOf(quarters, {
      quarter: (row) => row.quarter,
      gdp: (row) => row.gdp,
      cycle: (row) => row.realTime.cycle,
      demand: (row) => row.realTime.demand,
      supply: (row) => row.realTime.supply,
      noise: (row) => row.realTime.noise,
      article_id: (row) => row.stories.at(0)?.id,
      headline: (row) => row.stories.at(0)?.headline,
      class: (row) => row.stories.at(0)?.class,
      sentiment: (row) => row.stories.at(0)?.sentiment,
      quarter_sentiment: (row) => row.sentiment,
      in_sample: (row) => row.inSample,
      cycle_low: (row) => row.realTime.cycle - row.margin,
      cycle_high: (row) => row.realTime.cycle + row.margin,
      projected: (row) => row.projected,
      smoothed_cycle: (row) => row.smoothed.cycle,
      smoothed_demand: (row) => row.smoothed.demand,
      smoothed_supply: (row) => row.smoothed.supply,
      smoothed_noise: (row) => row.smoothed.noise,
      articles: (row) => row.articles,
    }),
  ),

  summaries: fromResult<Narrative>('narrate', ({ quarters }) =>
    tableOf(
      quarters.flatMap(({ quarter, stories }) =>
        stories.map((story, i) => ({ quarter, rank: i + 1, ...story })),
      ),
      {
        quarter: (row) => row.quarter,
        rank: (row) => row.rank,
        article_id: (row) => row.id,
        date: (row) => row.date,
        title: (row) => row.title,
        class: (row) => row.class,
        sentiment: (row) => row.sentiment,
        summary: (row) => row.sentences.join(' '),
      },
    ),
  ),

  candidates: {
    step: 'narrate',
    build: async (project) =>
      tableOf(await allScores(project), {
        id: (score) => score.id,
        date: (score) => score.date,
        class: (score) => CLASSES[score.class],
        sentiment: (score) => score.sentiment,
        reward: (score) => score.reward,
      }),
  },
} satisfies Record<string, TableSource>
