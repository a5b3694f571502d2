import type { EChartsOption, SeriesOption } from 'echarts'
import { decimal } from '../ui/format'
import {
  bands,
  CURSOR,
  palette,
  periodAxis,
  runsOf,
  tooltip,
  valueAxis,
  type Colour,
  type Palette,
} from './style'

type Values = (number | null | undefined)[]

export interface Line {
  name: string
  colour: Colour
  values: Values
  strong?: boolean
  /** An interval, shaded in the line's colour. */
  band?: { low: Values; high: Values }
}

export interface TimeChartSpec {
  title: string
  /** What is measured, in what units. */
  subtitle: string
  /** Consecutive months or quarters. */
  periods: string[]
  recessions?: string[]
  /** The last period of the training sample. */
  trainEnd?: string
  lines: Line[]
  digits: number
  log?: boolean
  /** The axis need not reach zero. */
  scale?: boolean
  /** The lines are shares that sum to 100. */
  shares?: boolean
  /** The lines are named above the chart, not at their ends. */
  legend?: boolean
}

const shadings = ({ periods, recessions = [], trainEnd = '' }: TimeChartSpec) => {
  const marked = new Set(recessions)
  return {
    training: runsOf(periods.length, (t) => periods[t] <= trainEnd),
    recession: runsOf(periods.length, (t) => marked.has(periods[t])),
  }
}

export function shadingNote(spec: TimeChartSpec): string {
  const { training, recession } = shadings(spec)
  return `${training.length ? 'The training sample is tinted. ' : ''}${recession.length ? 'Recessions are shaded. ' : ''}`
}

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
      connectNulls: true,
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
export function timeChart(spec: TimeChartSpec, selected?: string): EChartsOption {
  const { periods, lines, digits, log, shares, legend = shares } = spec
  const colours = palette()
  const labelled = lines.length > 1 && !legend
  const known = lines.flatMap(({ values }) => values.filter((value) => typeof value === 'number'))
  const { training, recession } = shadings(spec)
  const marks: SeriesOption[] = [
    { type: 'line', data: [], markArea: bands(training, colours.sand) },
    { type: 'line', data: [], markArea: bands(recession, colours.line) },
    {
      id: CURSOR,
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
      top: legend ? 28 : 10,
      bottom: 24,
      outerBoundsMode: 'none',
    },
    legend: {
      show: Boolean(legend),
      type: 'scroll',
      data: lines.map(({ name }) => name),
      top: 0,
      left: 36,
      icon: 'roundRect',
      itemWidth: 10,
      itemHeight: 10,
      selectedMode: false,
      textStyle: { color: colours.ink },
    },
    tooltip: {
      ...tooltip(colours),
      valueFormatter: (value) => (typeof value === 'number' ? decimal(value, digits) : '–'),
    },
    xAxis: {
      ...periodAxis(periods, colours, periods, 9),
      axisLine: { onZero: false, lineStyle: { color: colours.muted } },
    },
    yAxis: log
      ? {
          ...axis,
          type: 'log',
          logBase: 2,
          min: 2 ** Math.floor(Math.log2(Math.max(2 ** -6, Math.min(...known)))),
        }
      : { ...axis, splitNumber: 4, scale: spec.scale, ...(shares && { max: 100, interval: 25 }) },
    series: [...lineSeries(lines, colours, { labelled, shares }), ...marks],
  }
}

export function timeTable({ periods, lines }: TimeChartSpec) {
  const columns = lines.flatMap(({ name, values, band }) => [
    { name, values },
    ...(band
      ? [
          { name: `${name}, low`, values: band.low },
          { name: `${name}, high`, values: band.high },
        ]
      : []),
  ])
  return {
    columns: [periods[0]?.includes('Q') ? 'quarter' : 'month', ...columns.map(({ name }) => name)],
    rows: periods.map((period, t) => [period, ...columns.map(({ values }) => values[t] ?? null)]),
  }
}
