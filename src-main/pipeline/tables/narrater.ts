import { impulseResponses, varianceShares } from '../../macro/analysis'
import type { FactorEstimate, HistoricalQuarter } from '../../macro/factor-model'
import { GDP } from '../../macro/panel'
import { readLabelled } from '../../project/labels'
import { columnsFor, tableOf, fromResult, type TableSource } from './source'
import { quarterName } from '../../stats/periods'
import { NOISE, subclassNames } from '../../text/classes'
import { labelClasses } from '../labelling/label-methods'
import type { TrainResult } from '../steps/train'

export const HORIZONS = [1, 4, 8, 20]

export const NARRATER_TABLES = {
  labels: {
    step: 'label',
    async build(project) {
      const classes = await labelClasses(project)
      return tableOf(await readLabelled(project), {
        id: (label) => label.id,
        class: (label) => classes[label.class],
        sentiment: (label) => label.sentiment,
        audited: (label) => label.audited,
      })
    },
  },

  decomposition: fromResult<FactorEstimate>('dfm', ({ history, moments, shocks }) => {
    const points = (value?: number | null) =>
      typeof value === 'number' ? value * moments[GDP].sd : null
    const bounds = shocks.flatMap((name, j) =>
      (['low', 'high'] as const).map(
        (end) =>
          [
            `${name}_${end}`,
            (row: HistoricalQuarter) => points(row.split?.shocks[j][end]),
          ] as const,
      ),
    )
    return tableOf(history, {
      quarter: (row) => quarterName(row.quarter),
      cycle: (row) => points(row.cycle),
      ...columnsFor(shocks, '', (row: HistoricalQuarter, _, j) =>
        points(row.split?.shocks[j].value),
      ),
      initial: (row) => points(row.split?.initial ?? row.cycle),
      noise: (row) => points(row.noise),
      ...Object.fromEntries(bounds),
      hindsight: () => true,
    })
  }),

  responses: fromResult<FactorEstimate>('dfm', ({ model, evidence, shocks, names, moments }) => ({
    columns: ['shock', 'series', 'quarters_after', 'response', 'low', 'high'],
    rows: impulseResponses(model, evidence?.admissible ?? []).flatMap((bySeries, j) =>
      bySeries.flatMap((path, i) =>
        path.map((point, t) => [
          shocks[j],
          names[i],
          t,
          ...Object.values(point).map((value) =>
            Number.isFinite(value) ? value * moments[i].sd : null,
          ),
        ]),
      ),
    ),
  })),

  'variance-shares': fromResult<FactorEstimate>('dfm', ({ model, shocks, names }) => ({
    columns: ['series', 'horizon', ...shocks, NOISE],
    rows: HORIZONS.flatMap((horizon) =>
      varianceShares(model, horizon).map((shares, i) => [names[i], horizon, ...shares]),
    ),
  })),

  validation: fromResult<TrainResult>('train', ({ validation, classes, topics }) => {
    const rows = (['seen', 'unseen'] as const).map((texts) => ({ texts, ...validation[texts] }))
    type Row = (typeof rows)[number]
    const errors = classes.slice(0, -1).map((name) => `${name}_rmse`)
    return tableOf(rows, {
      texts: (row) => row.texts,
      accuracy: (row) => row.accuracy,
      sentiment_rmse: (row) => row.sentimentRmse,
      cycle_rmse: (row) => row.network.cycle,
      ...columnsFor(errors, '', (row: Row, _, c) => row.network.components[c]),
      filter_rmse: (row) => row.filter.cycle,
      ...columnsFor(errors, 'filter_', (row: Row, _, c) => row.filter.components[c]),
      ...columnsFor(
        subclassNames(classes, topics).map((name) => name.replace(': ', '_')),
        'f1_',
        (row: Row, _, c) => row.f1[c],
      ),
    })
  }),

  losses: fromResult<TrainResult>('train', ({ curve }) =>
    tableOf(curve, {
      stage: (point) => point.stage,
      step: (point) => point.step,
      training: (point) => point.training,
      validation: (point) => point.validation,
    }),
  ),
} satisfies Record<string, TableSource>
