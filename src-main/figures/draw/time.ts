import type { EChartsOption, SeriesOption } from 'echarts'
import type { Line, TimeChart, Values } from '../figure'
import { decimal } from '../format'
import type { Palette } from '../palette'
import { bands, legendOf, periodAxis, runsOf, tooltip, valueAxis, type Size } from './axes'

const shadings = ({ periods, recessions = [], trainEnd = '' }: TimeChart) => {
  const marked = new Set(recessions)
  return {
    training: runsOf(periods.length, (t) => periods[t] <= trainEnd),
    // To the next period's point, or one that lasted a single period would not show.
    recession: runsOf(periods.length, (t) => marked.has(periods[t])).map(([first, last]) => [
      first,
      Math.min(last + 1, periods.length - 1),
    ]),
  }
}

const YEAR_LABEL_WIDTH = 70
// The width that a legend's entry may need, and the height of a row of them.
const ENTRY = { margin: 28, character: 6.2, height: 22 }

/** Each line, and any interval. `xs` places the values on an axis of numbers. */
export function lineSeries(
  lines: Line[],
  colours: Palette,
  { labelled, shares, xs }: { labelled: boolean; shares?: boolean; xs?: number[] },
): SeriesOption[] {
  const plain = { type: 'line', showSymbol: false, emphasis: { disabled: true } } as const
  const placed = (values: Values) =>
    values.map((value, t) => (xs ? [xs[t], value ?? null] : (value ?? null)))
  return lines.flatMap(({ name, colour, values, strong, band }): SeriesOption[] => {
    const line: SeriesOption = {
      ...plain,
      name,
      data: placed(values),
      color: colours[colour],
      connectNulls: Boolean(xs),
      z: strong ? 4 : 3,
      lineStyle: { width: shares ? 0 : strong ? 1.8 : 1.1 },
      endLabel: {
        show: labelled,
        formatter: () => name,
        color: colours[colour === 'noise' ? 'muted' : colour],
        fontSize: 11,
        lineHeight: 13,
      },
      labelLayout: { moveOverlap: 'shiftY' },
      ...(shares && { stack: 'shares', areaStyle: { opacity: 0.75 } }),
    }
    if (!band) return [line]
    // An interval is an unseen line at its floor, with its width stacked on top.
    const edge = {
      ...plain,
      stack: name,
      stackStrategy: 'all',
      lineStyle: { width: 0 },
      tooltip: { show: false },
      z: 2,
    } as const
    const widths = band.low.map((low, t) => (typeof low === 'number' ? band.high[t]! - low : null))
    return [
      line,
      { ...edge, data: placed(band.low) },
      { ...edge, data: placed(widths), areaStyle: { color: colours[colour], opacity: 0.18 } },
    ]
  })
}

/** Lines with their names at their ends, over the shaded training sample and recessions. */
export function timeChart(
  spec: TimeChart,
  colours: Palette,
  { width, height }: Size,
  selected?: string,
): EChartsOption {
  const { periods, lines, digits, log, shares, legend = shares } = spec
  const entries = lines.reduce(
    (sum, { name }) => sum + ENTRY.margin + Math.min(220, ENTRY.character * name.length),
    0,
  )
  const labelled = lines.length > 1 && !legend
  const known = lines.flatMap(({ values }) => values.filter((value) => typeof value === 'number'))
  const { training, recession } = shadings(spec)
  const marks: SeriesOption[] = [
    { type: 'line', data: [], markArea: bands(training, colours.sand) },
    { type: 'line', data: [], markArea: bands(recession, colours.line) },
    {
      type: 'line',
      data: [],
      markLine: {
        silent: true,
        symbol: 'none',
        label: { show: false },
        lineStyle: { color: colours.ink, type: [3, 3], opacity: 0.5 },
        data: selected && periods.includes(selected) ? [{ xAxis: selected }] : [],
      },
    },
  ]
  const axis = valueAxis(colours)
  return {
    grid: {
      left: 42,
      right: labelled ? 96 : 12,
      top: legend ? 6 + ENTRY.height * Math.ceil(entries / (width - 48)) : 10,
      bottom: 24,
      outerBoundsMode: 'none',
    },
    legend: legendOf(lines, colours, legend),
    tooltip: {
      ...tooltip(colours),
      valueFormatter: (value) => (typeof value === 'number' ? decimal(value, digits) : '–'),
    },
    xAxis: {
      ...periodAxis(periods, colours, periods, Math.min(9, width / YEAR_LABEL_WIDTH)),
      axisLine: { onZero: false, lineStyle: { color: colours.muted } },
    },
    yAxis: log
      ? {
          ...axis,
          type: 'log',
          logBase: 2,
          min: 2 ** Math.floor(Math.log2(Math.max(2 ** -6, Math.min(...known)))),
        }
      : {
          ...axis,
          splitNumber: height < 140 ? 2 : 4,
          scale: spec.scale,
          ...(shares && { max: 100, interval: 25 }),
        },
    series: spec.bars
      ? lines.map(({ name, values, colour }) => ({
          type: 'bar',
          name,
          data: values,
          color: colours[colour],
          barMaxWidth: 40,
        }))
      : [...lineSeries(lines, colours, { labelled, shares }), ...marks],
  }
}
