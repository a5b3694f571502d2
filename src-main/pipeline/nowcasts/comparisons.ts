import { mean } from 'simple-statistics'
import { baxterKing, hodrickPrescott } from '../../macro/filters'
import { GDP, type QuarterlySeries } from '../../macro/panel'
import { range } from '../../stats/arrays'
import { correlation } from '../../stats/moments'
import { quarterName } from '../../stats/periods'

import type { Narrative } from '../narration/narrative'
import type { Reading } from '../step'
import { estimate, type DFM_SETTINGS } from '../steps/dfm'

/** Other views of the cycle, by quarter. All have hindsight. */
export interface Comparisons {
  /** In per cent of trend GDP. */
  filters: Record<string, { hodrickPrescott: number; baxterKing: number | null }>
  /** Each shock's admissible set in a factor model of the whole sample, in points. */
  bounds: Record<string, Record<string, { low: number; high: number }>>
  /** Why there are no bounds, if there are none. */
  failure?: string
}

const SMOOTHNESS = 40_000
const BAND = [6, 32] as const

export async function compareCycles(
  context: Reading<(typeof DFM_SETTINGS)[number]>,
  levels: QuarterlySeries,
): Promise<Comparisons> {
  const last = Math.max(...levels.keys())
  let first = last
  while (levels.has(first - 1)) first--
  const logs = range(last - first + 1, first).map((quarter) => 100 * Math.log(levels.get(quarter)!))
  const [smooth, passed] = [hodrickPrescott(logs, SMOOTHNESS), baxterKing(logs, ...BAND)]
  const filters = Object.fromEntries(
    logs.map((_, t) => [
      quarterName(first + t),
      { hodrickPrescott: smooth[t], baxterKing: passed[t] },
    ]),
  )
  try {
    const { history, moments, shocks } = await estimate({
      ...context,
      settings: { ...context.settings, 'narrater.trainEnd': last },
    })
    const { sd } = moments[GDP]
    const bounds = history.flatMap(({ quarter, split }) =>
      split
        ? [
            [
              quarterName(quarter),
              Object.fromEntries(
                split.shocks.map(({ low, high }, j) => [
                  shocks[j],
                  { low: low * sd, high: high * sd },
                ]),
              ),
            ] as const,
          ]
        : [],
    )
    return { filters, bounds: Object.fromEntries(bounds) }
  } catch (error) {
    // The training sample's model stands, though the whole sample's may be unstable.
    return { filters, bounds: {}, failure: (error as Error).message }
  }
}

/** Figures 5b, A.1, A.3 and A.4: the narrative's quarters beside the other views, and how they agree. */
export function lineUp(
  { quarters, meanGrowth, classes }: Narrative,
  { filters, bounds, failure }: Comparisons,
) {
  const rows = quarters.map(({ quarter, gdp, realTime, smoothed, sentiment, stories }) => ({
    quarter,
    cycle: realTime.cycle,
    smoothed: smoothed.cycle,
    difference: gdp === null ? null : gdp - meanGrowth,
    hodrickPrescott: filters[quarter]?.hodrickPrescott ?? null,
    baxterKing: filters[quarter]?.baxterKing ?? null,
    sentiment,
    articleSentiment: stories.at(0)?.sentiment ?? null,
  }))
  const correlate = (name: keyof Omit<(typeof rows)[number], 'quarter'>) => {
    const both = rows.filter((row) => row[name] !== null)
    return correlation(
      both.map(({ cycle }) => cycle),
      both.map((row) => row[name]!),
    )
  }
  const bounded = quarters.filter(({ quarter }) => quarter in bounds)
  // As in the paper, the parts are demeaned: the two models measure from different samples' means.
  const shocks = classes
    .filter((name) => bounds[bounded.at(0)?.quarter ?? '']?.[name])
    .map((name) => {
      const centre = mean(bounded.map(({ realTime }) => realTime[name]))
      const path = quarters.map(({ quarter, realTime }) => ({
        value: realTime[name] - centre,
        ...bounds[quarter]?.[name],
      }))
      return {
        name,
        path,
        inside:
          path.filter(({ value, low, high }) => value >= low && value <= high).length /
          bounded.length,
      }
    })
  const others = ['smoothed', 'difference', 'hodrickPrescott', 'baxterKing', 'sentiment'] as const
  const correlations = Object.fromEntries(others.map((name) => [name, correlate(name)])) as Record<
    (typeof others)[number],
    number | null
  >
  return { rows, shocks, failure, correlations }
}
