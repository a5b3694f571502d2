import type { FactorEstimate } from '../../macro/factor-model'
import { GDP } from '../../macro/panel'
import { readLabelled } from '../../project/labels'

import { tableOf } from '../../reports/table'
import { quarterName } from '../../stats/periods'
import { CLASSES } from '../../text/classes'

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
} satisfies Record<string, TableSource>
