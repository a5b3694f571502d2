import { ticks } from 'd3-array'
import type { EChartsOption, SeriesOption } from 'echarts'
import type { CycleChart } from '../figure'
import { capitalised, signed } from '../format'
import type { Palette } from '../palette'
import { bands, periodAxis, runsOf, tooltip, valueAxis, type Size } from './axes'
import { CALLOUT_HEIGHT, calloutSeries } from './callouts'

/** A picture has neither, and no slider. */
export interface CycleView {
  /** The first and last quarter in view, as indices. */
  zoom?: [number, number]
  selected?: string
}

const MARGIN = { left: 34, right: 24, top: 28 }

/** Figure 7: the shocks' parts and noise stacked under GDP growth, with headlines on the timeline. */
export function cycleChart(
  chart: CycleChart,
  colours: Palette,
  size: Size,
  view: CycleView,
): EChartsOption {
  const { quarters, classes } = chart
  const { zoom = [0, quarters.length - 1], selected } = view
  const names = quarters.map(({ quarter }) => quarter)
  const bottom = selected ? 54 : 24
  const { low, high, ...limits } = axisLimits(chart, zoom, size.height - MARGIN.top - bottom)
  // No grid line runs through the headlines.
  const marked = ticks(low, high, 6)

  const bars = classes.map(({ name, colour }, c): SeriesOption => ({
    type: 'bar',
    name: capitalised(name),
    stack: 'split',
    color: colours[colour],
    barCategoryGap: '14%',
    emphasis: { disabled: true },
    data: quarters.map((one) => ({
      value: one.parts[c],
      itemStyle: { opacity: one.projected ? 0.45 : 1 },
    })),
  }))

  const gdp: SeriesOption = {
    type: 'line',
    name: 'GDP',
    color: colours.ink,
    showSymbol: false,
    lineStyle: { width: 1.6 },
    data: quarters.map((one) => one.gdp),
    markLine: {
      silent: true,
      symbol: 'none',
      label: { show: false },
      lineStyle: { color: colours.ink, type: [3, 3], width: 1.5, opacity: 0.8 },
      data: selected ? [[{ coord: [selected, low] }, { coord: [selected, high] }]] : [],
    },
  }
  // On a hidden axis of the quarters' edges, so that the shading covers whole bars.
  const shadings = [
    {
      name: 'Training sample',
      color: colours.sand,
      covers: (t: number) => Boolean(quarters[t]?.inSample),
    },
    {
      name: 'Recession',
      color: colours.line,
      covers: (t: number) => Boolean(quarters[t]?.recession),
    },
  ].filter(({ covers }) => names.some((_, t) => covers(t)))
  const shades = shadings.map(({ name, color, covers }): SeriesOption => {
    const runs = runsOf(names.length, covers).map(([first, last]) => [first, last + 1])
    return { type: 'line', name, color, xAxisIndex: 1, data: [], markArea: bands(runs, color) }
  })

  return {
    legend: {
      top: 2,
      left: 0,
      padding: 0,
      itemWidth: 10,
      itemHeight: 10,
      itemGap: 16,
      selectedMode: false,
      textStyle: { color: colours.ink },
      data: [
        ...classes.map(({ name }) => capitalised(name)),
        { name: 'GDP', icon: 'path://M0 0h10v2H0z' },
        ...shadings.map(({ name }) => ({ name, icon: 'roundRect' })),
      ],
    },
    grid: { ...MARGIN, bottom, outerBoundsMode: 'none' },
    xAxis: [
      {
        ...periodAxis(names, colours, names.slice(zoom[0], zoom[1] + 1)),
        axisLine: { onZero: false, lineStyle: { color: colours.muted } },
      },
      { type: 'value', show: false, min: zoom[0], max: zoom[1] + 1, axisPointer: { show: false } },
    ],
    yAxis: {
      ...valueAxis(colours),
      ...limits,
      axisLabel: { ...valueAxis(colours).axisLabel, customValues: marked },
      axisTick: { show: false, customValues: marked },
      axisLine: { show: false },
    },
    dataZoom: [
      {
        type: 'inside',
        xAxisIndex: 0,
        startValue: zoom[0],
        endValue: zoom[1],
        minValueSpan: 7,
        filterMode: 'none',
      },
      {
        type: 'slider',
        xAxisIndex: 0,
        show: Boolean(selected),
        bottom: 6,
        height: 18,
        brushSelect: false,
        showDetail: false,
        showDataShadow: false,
        filterMode: 'none',
        borderColor: colours.line,
        fillerColor: colours.wash,
        backgroundColor: 'transparent',
        handleStyle: { color: colours.surface, borderColor: colours.muted },
      },
    ],
    tooltip: {
      ...tooltip(colours),
      axisPointer: { type: 'shadow' },
      formatter(params) {
        const one = quarters[[params].flat()[0].dataIndex]
        const parts = classes.map(({ name }, c) => `${capitalised(name)}  ${signed(one.parts[c])}`)
        return [
          one.quarter,
          ...parts,
          `GDP  ${one.gdp === null ? 'not yet known' : signed(one.gdp)}`,
        ].join('\n')
      },
    },
    series: [
      ...bars,
      gdp,
      ...shades,
      calloutSeries(chart, zoom, size.width - MARGIN.left - MARGIN.right, limits, colours),
    ],
  }
}

/** Wide enough for the quarters in view, with room for a lane of headlines above and below. */
function axisLimits({ quarters }: CycleChart, zoom: number[], height: number) {
  const extremes = quarters.slice(zoom[0], zoom[1] + 1).flatMap(({ parts, gdp }) => {
    const stack = (sign: number) =>
      parts.reduce((total, part) => total + (part * sign > 0 ? part : 0), 0)
    return [stack(1), stack(-1), gdp ?? 0]
  })
  const [low, high] = [Math.min(...extremes), Math.max(...extremes)]
  const lane =
    ((high - low) * CALLOUT_HEIGHT) / Math.max(CALLOUT_HEIGHT, height - 2 * CALLOUT_HEIGHT)
  return { low, high, min: low - lane, max: high + lane }
}
