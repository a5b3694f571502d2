import { groups } from 'd3-array'
import { mean } from 'simple-statistics'
import { range } from '../stats/arrays'
import { parseQuarter, QUARTER_PATTERN, quarterOf, type Quarter } from '../stats/periods'

export type QuarterlySeries = Map<Quarter, number>

/** Over how many quarters each takes the difference, and whether of logs, which gives per cent. */
export const TRANSFORMS = {
  level: { lag: 0, inLogs: false },
  log: { lag: 0, inLogs: true },
  change1: { lag: 1, inLogs: false },
  change4: { lag: 4, inLogs: false },
  change8: { lag: 8, inLogs: false },
  growth1: { lag: 1, inLogs: true },
  growth4: { lag: 4, inLogs: true },
  growth8: { lag: 8, inLogs: true },
}
export type Transform = keyof typeof TRANSFORMS

export const GDP = 0
export const PRICES = 1

/** Transformed series side by side, GDP first and prices second. Missing values are NaN. */
export interface Panel {
  names: string[]
  first: Quarter
  rows: number[][]
}

/** Of a monthly series too, with 3 for `perQuarter`. */
export function transformSeries(
  series: Map<number, number>,
  transform: Transform,
  perQuarter = 1,
): Map<number, number> {
  const { lag, inLogs } = TRANSFORMS[transform]
  const at = (period: number) => (inLogs ? Math.log : Number)(series.get(period) ?? NaN)
  const values = [...series.keys()].map((period) => {
    return [
      period,
      (inLogs ? 100 : 1) * (at(period) - (lag && at(period - lag * perQuarter))),
    ] as const
  })
  return new Map(values.filter(([, value]) => Number.isFinite(value)))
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
