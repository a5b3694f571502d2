import { monthlyMoves, releaseDayOf } from '../../macro/activity'
import type { QuarterlySeries } from '../../macro/panel'
import {
  extend,
  HEADLINE,
  LEAST_SQUARES,
  usualMoods,
  type Extension,
} from '../../narrater/headline'
import { range } from '../../stats/arrays'
import type { Quarter } from '../../stats/periods'
import type { Column } from '../narration/narrater-inputs'

export interface HeadlineData {
  first: Quarter
  gdp: QuarterlySeries
  /** From `first` on. NaN without news. */
  moods: number[]
  tones: number[]
  monthly: Column[]
  /** How many of a quarter's months are out by its end. */
  published: number
}

// The histories start a span before the first nowcast, so that it has its known quarters.
const LEAD = 8

/** The nowcasts that extend the seven known quarters, for the rth quarter from `first`. */
export function createExtender({ first, gdp, moods, tones, monthly, published }: HeadlineData) {
  const quarters = range(LEAD + moods.length, first - LEAD)
  const led = (values: number[]) => [...range(LEAD).fill(NaN), ...values]
  const growth = quarters.map(
    (quarter) => 100 * Math.log((gdp.get(quarter) ?? NaN) / (gdp.get(quarter - 1) ?? NaN)),
  )
  const usual = usualMoods(led(moods))
  const signal = led(moods).map((mood, t) => mood - usual[t])
  const moves = range(monthly.length ? published + 1 : 1).map((months) =>
    monthlyMoves(monthly, quarters, months),
  )

  return (r: number) => {
    const t = LEAD + r
    // Each count of months has its own regression. A quarter takes the most that it has.
    const byMonths: Extension[] = []
    for (const activity of moves) {
      const isOut = byMonths.length === 0 || activity[t].some(Number.isFinite)
      byMonths.push(isOut ? extend({ growth, signal, activity }, t, HEADLINE) : byMonths.at(-1)!)
    }
    return {
      unknown: byMonths[0].unknown,
      headline: byMonths.at(-1)!.at(signal[t]),
      newsOnly: byMonths[0].at(signal[t]),
      carryOver: extend({ growth, signal: [] }, t, LEAST_SQUARES).at(NaN),
      tone: extend({ growth, signal: led(tones) }, t, LEAST_SQUARES).at(tones[r]),
      releaseDays: range(moves.length - 1, 1).map(releaseDayOf),
      headlineOn: (day: number, mood = NaN) =>
        byMonths
          .findLast((_, months) => !months || releaseDayOf(months) <= day)!
          .at(mood - usual[t]),
    }
  }
}
