import type { SeriesOption } from 'echarts'
import type { CycleChart, CycleQuarter } from '../figure'
import type { Palette } from '../palette'

interface Callout {
  index: number
  /** The text starts at the quarter, or ends there if it would run off the chart. */
  side: 'left' | 'right'
  /** 0 is above the chart's bars, and 1 below. */
  lane: 0 | 1
}

const CALLOUT_WIDTH = 196
export const CALLOUT_HEIGHT = 98
const GAP = 14

/**
 * Which of the quarters `from` to `to` get their headline on a chart `width` pixels wide: those in
 * which growth moved most, as many as fit. Good news goes above the bars and bad news below.
 */
function chooseCallouts(
  quarters: CycleQuarter[],
  from: number,
  to: number,
  width: number,
): Callout[] {
  const candidates = [...quarters.entries()]
    .filter(([index, { story }]) => index >= from && index <= to && story)
    // A headline whose tone runs against the move would not explain it.
    .map(([index, { story, change }]) => ({
      index,
      tone: story!.sentiment,
      weight: change * story!.sentiment,
    }))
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

/** The chosen headlines, each at the end of a line from its quarter. */
export function calloutSeries(
  { quarters, classes }: CycleChart,
  zoom: [number, number],
  width: number,
  limits: { min: number; max: number },
  colours: Palette,
): SeriesOption {
  const callouts = chooseCallouts(quarters, zoom[0], zoom[1], width)
  const edgeOf = (lane: number) => (lane === 0 ? limits.max : limits.min)
  return {
    type: 'scatter',
    silent: true,
    symbolSize: 0.01,
    clip: false,
    itemStyle: { opacity: 1 },
    data: callouts.flatMap(({ index, side, lane }) => {
      const { quarter, story } = quarters[index]
      const text = (words: string, drop: number, style: object) => ({
        value: [index, edgeOf(lane)],
        label: {
          show: true,
          position: side,
          offset: [0, drop + (lane === 0 ? 6 : 8 - CALLOUT_HEIGHT)],
          verticalAlign: 'top' as const,
          fontSize: 11,
          lineHeight: 14,
          formatter: () => words,
          ...style,
        },
      })
      return [
        text(`${quarter} · ${story!.class}`, 0, { color: colours.ink, fontWeight: 'bold' }),
        text(wrapped(story!.lead), 15, { color: colours.muted }),
      ]
    }),
    markLine: {
      silent: true,
      symbol: 'none',
      label: { show: false },
      z: 1,
      data: callouts.map(({ index, lane }) => [
        {
          coord: [index, edgeOf(lane)],
          lineStyle: {
            color:
              colours[
                classes.find(({ name }) => name === quarters[index].story!.class)?.colour ?? 'noise'
              ],
            type: 'solid',
            width: 1,
          },
        },
        { coord: [index, 0] },
      ]),
    },
  }
}

const LINES = 5
const LINE_CHARACTERS = 33

/** The chart's own wrapping would put a comma at the start of a line. */
function wrapped(text: string): string {
  const line = new RegExp(`\\S.{0,${LINE_CHARACTERS - 1}}(?= |$)|\\S{${LINE_CHARACTERS}}`, 'gu')
  const lines = text.replace(/\s+/g, ' ').match(line) ?? []
  return lines.slice(0, LINES).join('\n') + (lines.length > LINES ? '…' : '')
}
