import { groups, mean, median, pairs, sum } from 'd3-array'

export const AGGREGATES = ['mean', 'last', 'sum'] as const
export type Aggregate = (typeof AGGREGATES)[number]

const DAY_MS = 86_400_000
// Easter closes some markets from Wednesday to Tuesday.
const LONGEST_HOLIDAY = 7
const dayOf = (date: string) => Date.parse(date) / DAY_MS
const monthOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 7)
const isWeekend = (day: number) => [0, 6].includes(new Date(day * DAY_MS).getUTCDay())

/** Daily or weekly values by month, without the months that they cover only in part. */
export function toMonths(
  values: Map<string, number>,
  aggregate: Aggregate,
): { months: Map<string, number>; incomplete: string[] } {
  const points = [...values]
    .map(([date, value]) => ({ day: dayOf(date), value }))
    .sort((a, b) => a.day - b.day)
  const days = points.map(({ day }) => day)
  const step = Math.round(median(pairs(days, (a, b) => b - a)) ?? 1)
  const skipsWeekends = !days.some(isWeekend)
  const beyond = (day: number, direction: 1 | -1): number =>
    skipsWeekends && isWeekend(day + direction * step)
      ? beyond(day + direction, direction)
      : day + direction * step

  // A month is incomplete if a value that was due in it is absent: at either end, or in a gap.
  const gaps = pairs(days).filter(([a, b]) => b - a > Math.max(LONGEST_HOLIDAY, step))
  const due = [
    beyond(days[0], -1),
    beyond(days.at(-1)!, 1),
    ...gaps.flatMap(([a, b]) => [beyond(a, 1), beyond(b, -1)]),
  ].map(monthOf)
  const months = groups(points, ({ day }) => monthOf(day))
  const combine = { mean, sum, last: (some: number[]) => some.at(-1) }[aggregate]
  return {
    months: new Map(
      months
        .filter(([month]) => !due.includes(month))
        .map(([month, some]) => [month, combine(some.map(({ value }) => value))!]),
    ),
    incomplete: months.map(([month]) => month).filter((month) => due.includes(month)),
  }
}
