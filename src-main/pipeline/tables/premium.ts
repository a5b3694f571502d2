import type { ModelName } from '../../premium/forecasts'
import { readIssued } from '../../project/issued'
import { resultValue } from '../../project/results'
import { tableOf, fromResult, type TableSource } from './source'
import { monthName } from '../../stats/periods'
import { attribute } from '../premium/attribution'
import { conceptIndices, type ConceptResult } from '../steps/concepts'
import { readFits, type ForecastMonth, type ForecastResult } from '../steps/forecast'
import type { PortfolioResult } from '../steps/portfolio'
import type { NasEstimationResult, PlaceboResult } from '../steps/robustness'

const percent = (share: number | null) => (share === null ? null : 100 * share)
const forecastOf = (model: ModelName) => (row: ForecastMonth) => row.forecasts[model]

const conceptMatrix = (matrix: 'sentiment' | 'uncertainty') =>
  fromResult<ConceptResult>('concepts', (result) => ({
    columns: ['month', ...result.concepts, 'article_count', 'word_list'],
    rows: conceptIndices(result, matrix).map((row, t) => [
      monthName(result.first + t),
      ...row,
      result.months[t].articles,
      result.lexicon,
    ]),
  }))

export const PREMIUM_TABLES = {
  concepts: conceptMatrix('sentiment'),
  uncertainty: conceptMatrix('uncertainty'),

  forecasts: fromResult<ForecastResult>('forecast', ({ months }) =>
    tableOf(months, {
      month: (row) => row.month,
      actual: (row) => row.actual,
      ha: forecastOf('ha'),
      ar: forecastOf('ar'),
      lasso: forecastOf('lasso'),
      enet: forecastOf('enet'),
      forest: forecastOf('forest'),
      mean: forecastOf('mean'),
      median: forecastOf('median'),
      dmsfe1: forecastOf('dmsfe1'),
      dmsfe09: forecastOf('dmsfe09'),
      bic: forecastOf('bic'),
      ols: forecastOf('ols'),
      cols: forecastOf('cols'),
      nas: forecastOf('nas'),
      nai: (row) => row.narrative?.attention.index,
      breadth: (row) => row.narrative?.attention.raw.breadth,
      dispersion: (row) => row.narrative?.attention.raw.dispersion,
      disagreement: (row) => row.narrative?.attention.raw.disagreement,
      w_lasso: (row) => row.narrative?.nas.weights[0],
      w_enet: (row) => row.narrative?.nas.weights[1],
      w_forest: (row) => row.narrative?.nas.weights[2],
      lasso_lambda: (row) => row.narrative?.lassoLambda,
      enet_lambda: (row) => row.narrative?.enetLambda,
      enet_rho: (row) => row.narrative?.enetRho,
      tau0: (row) => row.narrative?.nas.tau0,
      gamma: (row) => row.narrative?.nas.gamma,
      delta: (row) => row.narrative?.nas.delta,
      temperature: (row) => row.narrative?.nas.temperature,
      lasso_selected: (row) => row.narrative?.selected.lasso,
      enet_selected: (row) => row.narrative?.selected.enet,
      text_month: (row) => row.textMonth,
      nas_hindsight: (row) => row.hindsight,
    }),
  ),

  'forecast-scores': fromResult<ForecastResult>('forecast', ({ evaluation, description }) =>
    tableOf(evaluation.scores, {
      model: (row) => row.model,
      benchmark: (row) => row.benchmark,
      sample: (row) => row.sample,
      r2_pct: (row) => percent(row.r2),
      cw: (row) => row.clarkWest?.statistic,
      cw_p: (row) => row.clarkWest?.p,
      months: (row) => row.months,
      predictors: () => description,
    }),
  ),

  'forecast-tests': fromResult<ForecastResult>('forecast', ({ evaluation, source }) => {
    const againstNas =
      source === 'none' ? [] : evaluation.comparisons.filter(({ model }) => model !== 'nas')
    const tests = [
      ...againstNas.map(({ model, againstNas }) => ({
        test: 'diebold-mariano: nas against',
        model,
        result: againstNas,
      })),
      ...(source === 'none'
        ? []
        : [{ test: 'diebold-mariano: gamma = 0', model: 'nas', result: evaluation.attentionTest }]),
      ...evaluation.comparisons.map(({ model, confidenceSetP: p }) => ({
        test: 'model confidence set',
        model,
        result: { statistic: null, p },
      })),
    ]
    return tableOf(tests, {
      test: (row) => row.test,
      model: (row) => row.model,
      statistic: (row) => row.result?.statistic,
      p: (row) => row.result?.p,
      note: (row) => (row.result ? null : 'undefined: the forecasts are identical'),
    })
  }),

  'forecast-paths': fromResult<ForecastResult>('forecast', ({ months, evaluation }) => ({
    columns: ['month', 'model', 'cumulative_sse_gain', 'rolling_r2_pct'],
    rows: evaluation.paths.flatMap(({ model, cumulative, rolling }) =>
      cumulative.map((gain, t) => [months[t].month, model, gain, percent(rolling[t])]),
    ),
  })),

  predictors: fromResult<ForecastResult>('forecast', ({ predictors }) =>
    tableOf(predictors, {
      predictor: (row) => row.name,
      lasso_pct: (row) => percent(row.lasso),
      enet_pct: (row) => percent(row.enet),
      importance: (row) => row.importance,
    }),
  ),

  contributions: {
    step: 'forecast',
    async build(project) {
      const result = (await resultValue<ForecastResult>(project, 'forecast'))!
      const fits = await readFits(project)
      const rows = fits.map((_, t) => {
        const { base, parts } = attribute(result, fits, t)
        return [result.months[t].month, base, ...parts]
      })
      return { columns: ['month', 'base', ...result.predictors.map(({ name }) => name)], rows }
    },
  },

  allocations: fromResult<PortfolioResult>('portfolio', ({ months, backtests }) =>
    tableOf(
      months.flatMap((month, t) =>
        backtests.map((one) => ({
          month,
          model: one.strategy,
          weight: one.weights[t],
          outcome: one.months.at(t),
        })),
      ),
      {
        month: (row) => row.month,
        model: (row) => row.model,
        equity_weight: (row) => row.weight,
        excess_return: (row) => row.outcome?.excess,
        wealth: (row) => row.outcome?.wealth,
        total_return: (row) => row.outcome?.total,
        turnover: (row) => row.outcome?.turnover,
        drawdown: (row) => row.outcome?.drawdown,
      },
    ),
  ),

  'portfolio-scores': fromResult<PortfolioResult>('portfolio', ({ scores }) =>
    tableOf(scores, {
      model: (row) => row.strategy,
      risk_aversion: (row) => row.riskAversion,
      cost_bps: (row) => row.costBps,
      cer_pct: (row) => percent(row.cer),
      mean_pct: (row) => percent(row.mean),
      volatility_pct: (row) => percent(row.volatility),
      sharpe: (row) => row.sharpe,
      mean_weight: (row) => row.meanWeight,
      turnover: (row) => row.turnover,
      mppm_pct: (row) => percent(row.mppm),
      sortino: (row) => row.sortino,
      max_drawdown_pct: (row) => percent(row.maxDrawdown),
    }),
  ),

  issued: {
    build: async (project) =>
      tableOf(await readIssued(project), {
        issued: (row) => row.issued,
        month: (row) => row.month,
        model: (row) => row.model,
        forecast: (row) => row.forecast,
        equity_weight: (row) => row.weight,
        basis: (row) => row.basis,
      }),
  },

  'nas-estimation': fromResult<NasEstimationResult>('nas-estimation', ({ months, r2 }) => ({
    columns: ['month', 'form', 'gamma', 'forecast', 'overall_r2_pct'],
    rows: months.flatMap(({ month, ...forms }) =>
      Object.entries(forms).map(([form, { gamma, forecast }]) => [
        month,
        form,
        gamma,
        forecast,
        percent(r2[form as keyof typeof forms]),
      ]),
    ),
  })),

  placebo: fromResult<PlaceboResult>('placebo', (models) => ({
    columns: ['model', 'shuffle', 'r2_pct', 'p'],
    rows: models.flatMap(({ model, real, shuffled, p }) => [
      [model, 'real', percent(real), p],
      ...shuffled.map((r2, i) => [model, i + 1, percent(r2), null]),
    ]),
  })),
} satisfies Record<string, TableSource>
