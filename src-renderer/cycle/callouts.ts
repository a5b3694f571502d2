import type { NarrativeQuarter } from '../../src-main/api/types'

export interface Callout {
  index: number
  /** The text starts at the quarter, or ends there if it would run off the chart. */
  side: 'left' | 'right'
  /** 0 is above the chart's bars, and 1 below. */
  lane: 0 | 1
}

export const CALLOUT_WIDTH = 164
const GAP = 14

/**
 * Which of the quarters `from` to `to` get their headline on a chart `width` pixels wide: those in
 * which growth moved most, as many as fit. Good news goes above the bars and bad news below.
 */
export function chooseCallouts(
  quarters: NarrativeQuarter[],
  from: number,
  to: number,
  width: number,
): Callout[] {
  const growth = (index: number) => quarters[Math.max(0, index)].smoothed.cycle
  const candidates = [...quarters.keys()]
    .filter((index) => index >= from && index <= to && quarters[index].stories.length > 0)
    .map((index) => ({
      index,
      change: growth(index) - growth(index - 1),
      tone: quarters[index].stories[0].sentiment,
    }))
    // A headline whose tone runs against the move would not explain it.
    .map((one) => ({ ...one, weight: one.change * one.tone }))
    .sort((a, b) => b.weight - a.weight)

  const placed: (Callout & { start: number })[] = []
  for (const { index, tone } of candidates) {
    const x = ((index - from + 0.5) / (to - from + 1)) * width
    const lane = tone >= 0 ? 0 : 1
    for (const side of ['right', 'left'] as const) {
      const start = side === 'right' ? x : x - CALLOUT_WIDTH
      const clashes = placed.some(
        (other) => other.lane === lane && Math.abs(other.start - start) < CALLOUT_WIDTH + GAP,
      )
      if (clashes || start < 0 || start + CALLOUT_WIDTH > width) continue
      placed.push({ index, side, lane, start })
      break
    }
  }
  return placed.map(({ index, side, lane }) => ({ index, side, lane }))
}
