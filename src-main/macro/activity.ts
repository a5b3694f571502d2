import { mean } from 'simple-statistics'
import { range } from '../stats/arrays'
import type { Quarter } from '../stats/periods'
import { transformSeries, TRANSFORMS, type Transform } from './panel'

type Monthly = { transform: Transform; levels: Map<number, number> }

/**
 * [quarters, series]: the mean of each quarter's first `months` months less that of the quarter
 * before, in per cent for a series that is transformed in logs. NaN without the last of those months.
 */
export function monthlyMoves(series: Monthly[], quarters: Quarter[], months: number): number[][] {
  const scaled = series.map(({ transform, levels }) =>
    transformSeries(levels, TRANSFORMS[transform].inLogs ? 'log' : 'level'),
  )
  return quarters.map((quarter) =>
    scaled.map((values) => {
      const [now, before] = [range(months, 3 * quarter), range(3, 3 * quarter - 3)].map((some) =>
        some.flatMap((month) => values.get(month) ?? []),
      )
      return months && values.has(3 * quarter + months - 1) && before.length
        ? mean(now) - mean(before)
        : NaN
    }),
  )
}

/** The day of a quarter by which its nth month is out: four weeks after it. The third is hindsight, and gets the last day. */
export const releaseDayOf = (month: number) => Math.min(92, 30 * month + 28)
