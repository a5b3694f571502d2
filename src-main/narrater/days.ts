import { sum } from 'simple-statistics'
import { dayOfQuarter } from '../stats/periods'
import type { Timeline } from './timeline'
import type { Row } from './windows'

/** What was known at the end of a day with news. */
export interface Day {
  /** From 1. */
  day: number
  meanSentiment: number
  /** The mean of the standardised GDP growth that each article so far has implied. */
  growth: number
}

/**
 * Section 6.3.1's running average, for articles in order of date. Each is read with the mood of its
 * own day: the whole quarter's would tell of later days.
 */
export async function runningAverages(
  timeline: Timeline,
  rows: Row<Float32Array>[],
  articles: { date: string; vector: Float32Array; sentiment: number }[],
): Promise<Day[]> {
  const totals = new Map<string, { count: number; meanSentiment: number }>()
  let sentiments = 0
  articles.forEach(({ date, sentiment }, i) => {
    totals.set(date, { count: i + 1, meanSentiment: (sentiments += sentiment) / (i + 1) })
  })
  const moods = articles.map(({ date }) => timeline.moodOf(totals.get(date)!.meanSentiment))
  const candidates = await timeline.weigh(
    rows,
    articles.map(({ vector }) => vector),
    { moods, actual: undefined },
  )
  let growth = 0
  const running = candidates.map(({ components }, i) => (growth += sum(components)) / (i + 1))
  return [...totals].map(([date, { count, meanSentiment }]) => {
    return { day: dayOfQuarter(date), meanSentiment, growth: running[count - 1] }
  })
}
