import { rollup, sum } from 'd3-array'
import type { SimulatedQuarter } from '../macro/simulate'
import { range } from '../stats/arrays'
import { standardised } from '../stats/moments'
import { monthName, monthOf } from '../stats/periods'
import { randomStream } from '../stats/random'
import { FIRST_QUARTER } from './economy'

export const MARKET_SERIES = {
  market: 'SIM_MARKET',
  riskFree: 'SIM_BILL',
  recession: 'SIM_RECESSION',
}

export const DEMO_CONCEPTS = [
  'demand',
  'spending',
  'customers',
  'consumer_confidence',
  'technology',
  'energy_prices',
  'suppliers',
  'shortage',
  'weather',
  'managers',
  'staff',
  'owner',
]

// Next month's premium rises with this month's news of demand, far more than it would in life.
const PREMIUM = { mean: 0.006, fromNews: 0.012, shockSd: 0.04 }
const BILL = 0.003
const RECESSION_CYCLE = -1.2

/** Monthly returns, of which a known part can be forecast from the articles on demand. */
export function simulateMarket(
  economy: SimulatedQuarter[],
  news: { date: string; text: string }[],
  seed: number,
): Map<string, Map<string, number>> {
  const toneOf = ({ text }: { text: string }) =>
    Number(/^Demand .* strong/.test(text)) - Number(/^Demand .* weak/.test(text))
  const byMonth = rollup(
    news,
    (articles) => sum(articles, toneOf),
    ({ date }) => monthOf(date),
  )
  const months = range(3 * economy.length, 3 * FIRST_QUARTER)
  const signal = standardised(months.map((month) => byMonth.get(month) ?? 0))
  const random = randomStream(seed, 'demo market')
  const dated = (valueAt: (t: number) => number) =>
    new Map(months.map((month, t) => [monthName(month), valueAt(t)]))
  return new Map([
    [
      MARKET_SERIES.market,
      dated(
        (t) =>
          BILL +
          PREMIUM.mean +
          PREMIUM.fromNews * (signal[t - 1] ?? 0) +
          PREMIUM.shockSd * random.normal(),
      ),
    ],
    [MARKET_SERIES.riskFree, dated(() => BILL)],
    [
      MARKET_SERIES.recession,
      dated((t) => Number(economy[Math.floor(t / 3)].cycle < RECESSION_CYCLE)),
    ],
  ])
}
