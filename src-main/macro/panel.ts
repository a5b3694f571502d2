import { groups } from 'd3-array'
import { mean } from 'simple-statistics'
import { range } from '../stats/arrays'
import { parseQuarter, QUARTER_PATTERN, quarterOf, type Quarter } from '../stats/periods'

export type QuarterlySeries = Map<Quarter, number>

/** Growth is the log difference over that many quarters, in per cent. */
export const TRANSFORMS = { level: 0, growth4: 4, growth8: 8 } as const
export type Transform = keyof typeof TRANSFORMS

export const GDP = 0
const PRICES = 1

/** Transformed series side by side, GDP first and prices second. Missing values are NaN. */
export interface Panel {
  names: string[]
  first: Quarter
  rows: number[][]
}

export function transformSeries(series: QuarterlySeries, transform: Transform): QuarterlySeries {
  const lag = TRANSFORMS[transform]
  if (lag === 0) return series
  const growth = [...series].map(([quarter, value]) => {
    return [quarter, 100 * (Math.log(value) - Math.log(series.get(quarter - lag) ?? NaN))] as const
  })
  return new Map(growth.filter(([, value]) => Number.isFinite(value)))
}

const AMPLE_QUARTERS = 100

/**
 * The first quarter that has every series, unless waiting for a late one would leave less than 25
 * years to estimate on. GDP and prices are always waited for.
 */
export function naturalStart(columns: QuarterlySeries[], trainEnd: Quarter): Quarter {
  const starts = columns.map((column) => Math.min(...column.keys()))
  const affordable = starts.filter((start) => trainEnd - start + 1 >= AMPLE_QUARTERS)
  return Math.max(starts[GDP], starts[PRICES], ...affordable)
}

export function panelRows(columns: QuarterlySeries[], first: Quarter, last: Quarter): number[][] {
  return range(last - first + 1, first).map((quarter) => {
    return columns.map((column) => column.get(quarter) ?? NaN)
  })
}

/** A series' quarterly values or, if it has none, the means of its complete quarters of months. */
export function toQuarterly(observations: Map<string, number>): QuarterlySeries {
  const entries = [...observations]
  const quarterly = entries.filter(([period]) => QUARTER_PATTERN.test(period))
  if (quarterly.length)
    return new Map(quarterly.map(([period, value]) => [parseQuarter(period), value]))
  const complete = groups(entries, ([month]) => quarterOf(month)).filter(
    ([, months]) => months.length === 3,
  )
  return new Map(
    complete.map(([quarter, months]) => [quarter, mean(months.map(([, value]) => value))]),
  )
}
