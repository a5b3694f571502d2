import type { EChartsOption, SeriesOption } from 'echarts'
import { decimal } from '../ui/format'
import { bands, palette, periodAxis, runsOf, tooltip, valueAxis, type Colour } from './style'

export interface Line {
  name: string
  colour: Colour
  values: (number | null | undefined)[]
  strong?: boolean
}

export interface TimeChartSpec {
  title: string
  /** What is measured, in what units. */
  subtitle: string
  months: { month: string; recession: boolean | null }[]
  lines: Line[]
  digits: number
  log?: boolean
  /** The lines are shares that sum to 100. */
  shares?: boolean
}

/** Monthly lines with their names at their ends, over shaded recessions. */
export function timeChart(
  { months, lines, digits, log, shares }: TimeChartSpec,
  selected?: string,
): EChartsOption {
  const colours = palette()
  const names = months.map(({ month }) => month)
  const labelled = lines.length > 1 && !shares
  const known = lines.flatMap(({ values }) => values.filter((value) => typeof value === 'number'))
  const series = lines.map(({ name, colour, values, strong }): SeriesOption => ({
    type: 'line',
    name,
    data: values.map((value) => value ?? null),
    color: colours[colour],
    connectNulls: true,
    showSymbol: false,
    z: strong ? 4 : 3,
    lineStyle: { width: shares ? 0 : strong ? 1.8 : 1.1 },
    emphasis: { disabled: true },
    endLabel: {
      show: labelled,
      formatter: () => name,
      color: colours[colour === 'noise' ? 'muted' : colour],
      fontSize: 11,
      lineHeight: 13,
    },
    labelLayout: { moveOverlap: 'shiftY' },
    ...(shares && { stack: 'shares', areaStyle: { opacity: 0.75 } }),
  }))

  const marks: SeriesOption = {
    type: 'line',
    data: [],
    markArea: bands(
      runsOf(names.length, (t) => Boolean(months[t]?.recession)),
      colours.line,
    ),
    markLine: {
      silent: true,
      symbol: 'none',
      label: { show: false },
      lineStyle: { color: colours.ink, type: [3, 3], opacity: 0.5 },
      data: selected && names.includes(selected) ? [{ xAxis: selected }] : [],
    },
  }

  const axis = valueAxis(colours)
  return {
    grid: {
      left: 42,
      right: labelled ? 96 : 12,
      top: shares ? 28 : 10,
      bottom: 24,
      outerBoundsMode: 'none',
    },
    legend: {
      show: Boolean(shares),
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
      ...periodAxis(names, colours, names, 9),
      axisLine: { onZero: false, lineStyle: { color: colours.muted } },
    },
    yAxis: log
      ? {
          ...axis,
          type: 'log',
          logBase: 2,
          min: 2 ** Math.floor(Math.log2(Math.max(2 ** -6, Math.min(...known)))),
        }
      : { ...axis, splitNumber: 4, ...(shares && { max: 100, interval: 25 }) },
    series: [...series, marks],
  }
}

/** The same chart as a picture that stands alone, with its title and source. */
export function timeChartPicture(spec: TimeChartSpec, source: string): EChartsOption {
  const { ink, muted } = palette()
  const option = timeChart(spec)
  return {
    ...option,
    grid: { ...option.grid, left: 54, top: 84, bottom: 56 },
    legend: { ...option.legend, top: 56 },
    title: [
      {
        text: spec.title,
        subtext: spec.subtitle,
        left: 8,
        top: 8,
        textStyle: { color: ink, fontSize: 15 },
        subtextStyle: { color: muted },
      },
      {
        text: source,
        left: 8,
        bottom: 4,
        textStyle: { color: muted, fontSize: 11, fontWeight: 400 },
      },
    ],
  }
}
