import type { ModelName } from '../../premium/forecasts'
import {
  backtest,
  equityWeight,
  expectedVariances,
  performance,
  type Mandate,
  type Performance,
  type PortfolioMonth,
} from '../../premium/portfolio'
import { issueForecast } from '../../project/issued'
import { resultValue } from '../../project/results'
import type { Settings } from '../settings/list'
import { defineStep } from '../step'
import type { ForecastResult } from './forecast'

export type Strategy = ModelName | 'buy-and-hold'

export interface Backtest {
  strategy: Strategy
  /** One for each forecast, the live month's too. */
  weights: number[]
  months: PortfolioMonth[]
  performance: Performance
}

export interface PortfolioResult {
  months: string[]
  backtests: Backtest[]
  scores: (Performance & { strategy: Strategy; riskAversion: number; costBps: number })[]
}

const settingKeys = [
  'portfolio.riskAversion',
  'portfolio.minWeight',
  'portfolio.maxWeight',
  'portfolio.costBps',
  'portfolio.conventions',
] as const
type Keys = (typeof settingKeys)[number]

export function mandateOf(settings: Pick<Settings, Keys>): Mandate {
  return {
    riskAversion: settings['portfolio.riskAversion'],
    minWeight: settings['portfolio.minWeight'],
    maxWeight: settings['portfolio.maxWeight'],
    costBps: settings['portfolio.costBps'],
    conventions: settings['portfolio.conventions'],
  }
}

/** NAS, or the historical average where there are no predictors. */
export const leadingModel = ({ source }: ForecastResult): ModelName =>
  source === 'none' ? 'ha' : 'nas'

export function variancesOf(
  { market, months }: ForecastResult,
  { conventions }: Mandate,
): number[] {
  return expectedVariances(market, market.length + 1 - months.length, conventions)
}

export function backtestAll(forecast: ForecastResult, mandate: Mandate): Backtest[] {
  const variances = variancesOf(forecast, mandate)
  const market = forecast.market.slice(1 - forecast.months.length)
  const models = Object.keys(forecast.months[0].forecasts) as ModelName[]
  return [...models, 'buy-and-hold' as const].map((strategy) => {
    const weights = forecast.months.map(({ forecasts }, t) =>
      strategy === 'buy-and-hold' ? 1 : equityWeight(forecasts[strategy]!, variances[t], mandate),
    )
    const months = backtest(weights, market, mandate)
    return { strategy, weights, months, performance: performance(months, mandate) }
  })
}

// The paper's tables 8 and 9.
const REPORTED = { riskAversions: [3, 5], costs: [0, 50] }

export const portfolioStep = defineStep<Keys, PortfolioResult>({
  title: 'Portfolio',
  version: 1,
  needs: () => ['forecast'],
  settings: settingKeys,
  data: () => Promise.resolve({}),

  lacks({ settings }) {
    const { minWeight, maxWeight } = mandateOf(settings)
    return Promise.resolve(
      minWeight > maxWeight
        ? 'portfolio.minWeight is above portfolio.maxWeight. Change one.'
        : undefined,
    )
  },

  async run({ project, settings }) {
    const forecast = (await resultValue<ForecastResult>(project, 'forecast'))!
    const mandate = mandateOf(settings)
    const backtests = backtestAll(forecast, mandate)
    const scores = [...new Set([...REPORTED.riskAversions, mandate.riskAversion])].flatMap(
      (riskAversion) =>
        [...new Set([...REPORTED.costs, mandate.costBps])].flatMap((costBps) =>
          backtestAll(forecast, { ...mandate, riskAversion, costBps }).map(
            ({ strategy, performance }) => {
              return { strategy, riskAversion, costBps, ...performance }
            },
          ),
        ),
    )

    const model = leadingModel(forecast)
    const live = forecast.months.at(-1)!
    const entry = {
      month: live.month,
      model,
      forecast: live.forecasts[model]!,
      weight: backtests.find(({ strategy }) => strategy === model)!.weights.at(-1)!,
      basis: `${forecast.marketSeries}; ${forecast.description}; risk aversion ${mandate.riskAversion}; weight ${mandate.minWeight} to ${mandate.maxWeight}`,
    }
    return {
      value: { months: forecast.months.map(({ month }) => month), backtests, scores },
      store: () => issueForecast(project, entry),
    }
  },
})
