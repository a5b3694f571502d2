import type { Permutations } from '../../narrater/examiner'
import { mainScores } from '../../narrater/validation'
import { readModels } from '../../project/models'
import { type Cell, type Table } from '../../reports/table'
import { tableOf, fromResult, type TableSource } from './source'
import type { Diagnosis, ZeroShotResult } from '../steps/diagnose'
import {
  ablationRows,
  permutationRows,
  worsening,
  type Ablated,
  type Simulated,
} from '../steps/experiments'
import type { MixedQuarter, MixedTraining } from '../steps/mixed'
import type { SeedBands } from '../steps/seeds'

const SCORES = ['accuracy', 'sentiment_rmse', 'cycle_rmse']
const RATIOS = ['class_ratio', 'sentiment_ratio', 'cycle_ratio']

function permutationTable(models: [name: string, Permutations][]): Table {
  return {
    columns: ['model', 'shuffled', 'round', ...RATIOS],
    rows: models.flatMap(([name, permutations]) =>
      permutationRows(permutations).flatMap(({ input, rounds }) =>
        rounds.map((ratios, i) => [name, input, i + 1, ...Object.values(ratios)]),
      ),
    ),
  }
}

export const LAB_TABLES = {
  models: {
    build: async (project) =>
      tableOf(await readModels(project), {
        name: (model) => model.name,
        trained: ({ card }) => card.trained,
        train_end: ({ card }) => card.settings['narrater.trainEnd'],
        seed: ({ card }) => card.settings.seed,
        device: ({ card }) => card.settings.device,
        seconds: ({ card }) => card.seconds,
        articles: ({ card }) => card.articles?.count,
        classes: ({ card }) => card.classes.join(', '),
        topics: ({ card }) => card.topics.join(', '),
        accuracy: ({ card }) => card.validation.seen.accuracy,
        unseen_accuracy: ({ card }) => card.validation.unseen.accuracy,
        sentiment_rmse: ({ card }) => card.validation.seen.sentimentRmse,
        cycle_rmse: ({ card }) => card.validation.seen.network.cycle,
      }),
  },

  seeds: fromResult<SeedBands>('seeds', ({ parts, quarters }) => ({
    columns: ['quarter', ...parts.flatMap((part) => [part, `${part}_low`, `${part}_high`])],
    rows: quarters.map((row) => [
      row.quarter,
      ...row.parts.flatMap(({ value, low, high }) => [value, low, high]),
    ]),
  })),

  permutations: fromResult<Diagnosis>('diagnose', ({ permutations }) =>
    permutationTable([['trained', permutations]]),
  ),

  attention: fromResult<Diagnosis>('diagnose', ({ attention }) => ({
    columns: ['layer', 'head', 'query', 'key', 'weight'],
    rows: Object.entries(attention).flatMap(([layer, heads]) =>
      heads.flatMap((map, head) =>
        map.flatMap((row, query) =>
          row.map((weight, key) => [layer, head + 1, query + 1, key + 1, weight]),
        ),
      ),
    ),
  })),

  baselines: fromResult<Diagnosis>('diagnose', ({ baselines }) =>
    tableOf(Object.entries(baselines), {
      texts: ([texts]) => texts,
      accuracy: ([, row]) => row.narrater.accuracy,
      naive_bayes_accuracy: ([, row]) => row.accuracy,
      sentiment_rmse: ([, row]) => row.narrater.sentiment,
      lasso_rmse: ([, row]) => row.sentiment,
    }),
  ),

  'zero-shot': fromResult<ZeroShotResult>(
    'zero-shot',
    ({ model, scores, narrater, asked, failed, malformed }) => ({
      columns: ['model', ...SCORES, 'scored', 'failed', 'malformed'],
      rows: [
        [model, ...Object.values(scores), asked - failed - malformed, failed, malformed],
        ['Narrater', ...Object.values(narrater), asked - failed - malformed, null, null],
      ],
    }),
  ),

  ablations: fromResult<Ablated[]>('ablations', (results) => ({
    columns: ['model', 'seconds', ...SCORES, ...RATIOS, ...SCORES.map((name) => `unseen_${name}`)],
    rows: ablationRows(results).map((row) => Object.values<Cell>(row)),
  })),

  simulations: fromResult<Simulated[]>('simulations', (results) => ({
    columns: ['model', ...SCORES, ...RATIOS],
    rows: results.map(({ name, onPooled }) => [
      name,
      ...Object.values(onPooled),
      ...Object.values(worsening(onPooled, results[0].onPooled)),
    ]),
  })),

  'simulation-permutations': fromResult<Simulated[]>('simulations', (results) =>
    permutationTable(results.map(({ name, permutations }) => [name, permutations])),
  ),

  'mixed-validation': fromResult<MixedTraining>('train-mixed', ({ validation }) => ({
    columns: ['texts', ...SCORES, 'filter_rmse'],
    rows: (['seen', 'unseen'] as const).map((texts) => [
      texts,
      ...Object.values(mainScores(validation[texts])),
      validation[texts].filter.cycle,
    ]),
  })),

  'mixed-permutations': fromResult<MixedTraining>('train-mixed', ({ permutations }) =>
    permutationTable([['mixed', permutations]]),
  ),

  mixed: fromResult<MixedQuarter[]>('mixed', (quarters) =>
    tableOf(quarters, {
      quarter: (row) => row.quarter,
      gdp_from_mean: (row) => row.gdp,
      cycle: (row) => row.cycle,
      months: (row) => row.months,
      article_id: ({ story }) => story?.id,
      headline: ({ story }) => story?.headline,
      sentiment: ({ story }) => story?.sentiment,
      attention: ({ story }) => story?.attention,
      in_sample: (row) => row.inSample,
    }),
  ),
} satisfies Record<string, TableSource>
