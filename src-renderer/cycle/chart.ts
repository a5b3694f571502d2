import { ticks } from 'd3-array'
import type { EChartsOption, SeriesOption } from 'echarts'
import type { Narrative, NarrativeQuarter } from '../../src-main/api/types'
import type { Size } from '../charts/image'
import {
  bands,
  palette,
  periodAxis,
  runsOf,
  tooltip,
  valueAxis,
  type Palette,
} from '../charts/style'
import { classColour } from '../ui/classes'
import { capitalised, decimal, signed } from '../ui/format'
import { CALLOUT_HEIGHT, calloutSeries } from './callouts'
import type { Estimate } from './store'

export interface ChartState {
  narrative: Narrative
  estimate: Estimate
  /** The first and last quarter in view, as indices. */
  zoom: [number, number]
  size: Size
  simulated: boolean
  /** Quarters with a month of recession. */
  recessions: string[]
  /** A quarter whose article the user has swapped. */
  whatIf?: string
  /** A saved picture has no selection and no slider. */
  selected?: string
}

const MARGIN = { left: 34, right: 24, top: 74 }

/** Figure 7: the shocks' parts and noise stacked under GDP growth, with headlines on the timeline. */
export function cycleChart(state: ChartState): EChartsOption {
  const { narrative, estimate, zoom, size, selected } = state
  const { quarters, meanGrowth } = narrative
  const colours = palette()
  const names = quarters.map(({ quarter }) => quarter)
  const gap = ({ gdp }: NarrativeQuarter) => (gdp === null ? null : gdp - meanGrowth)
  const bottom = selected ? 92 : 56
  const { low, high, ...limits } = axisLimits(state, size.height - MARGIN.top - bottom)
  // No grid line runs through the headlines.
  const marked = ticks(low, high, 6)

  const bars = narrative.classes.map((name): SeriesOption => ({
    type: 'bar',
    name: capitalised(name),
    stack: 'split',
    color: colours[classColour(name)],
    barCategoryGap: '14%',
    emphasis: { disabled: true },
    data: quarters.map((one) => ({
      value: one[estimate][name],
      itemStyle: { opacity: one.projected ? 0.45 : 1 },
    })),
  }))

  const gdp: SeriesOption = {
    type: 'line',
    name: 'GDP',
    color: colours.ink,
    showSymbol: false,
    lineStyle: { width: 1.6 },
    data: quarters.map(gap),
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
      covers: (t: number) => state.recessions.includes(names[t]),
    },
  ].filter(({ covers }) => names.some((_, t) => covers(t)))
  const shades = shadings.map(({ name, color, covers }): SeriesOption => {
    const runs = runsOf(names.length, covers).map(([first, last]) => [first, last + 1])
    return { type: 'line', name, color, xAxisIndex: 1, data: [], markArea: bands(runs, color) }
  })

  return {
    title: titles(state, colours),
    legend: {
      top: 48,
      left: 0,
      padding: 0,
      itemWidth: 10,
      itemHeight: 10,
      itemGap: 16,
      selectedMode: false,
      textStyle: { color: colours.ink },
      data: [
        ...narrative.classes.map(capitalised),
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
        bottom: 40,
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
        const parts = narrative.classes.map(
          (name) => `${capitalised(name)}  ${signed(one[estimate][name])}`,
        )
        return [
          one.quarter,
          ...parts,
          `GDP  ${one.gdp === null ? 'not yet known' : signed(gap(one)!)}`,
        ].join('\n')
      },
    },
    series: [
      ...bars,
      gdp,
      ...shades,
      calloutSeries(quarters, zoom, size.width - MARGIN.left - MARGIN.right, limits, colours),
    ],
  }
}

/** Wide enough for the quarters in view, with room for a lane of headlines above and below. */
function axisLimits({ narrative, estimate, zoom }: ChartState, height: number) {
  const extremes = narrative.quarters.slice(zoom[0], zoom[1] + 1).flatMap((one) => {
    const parts = narrative.classes.map((name) => one[estimate][name])
    const stack = (sign: number) =>
      parts.reduce((total, part) => total + (part * sign > 0 ? part : 0), 0)
    return [stack(1), stack(-1), (one.gdp ?? narrative.meanGrowth) - narrative.meanGrowth]
  })
  const [low, high] = [Math.min(...extremes), Math.max(...extremes)]
  const lane =
    ((high - low) * CALLOUT_HEIGHT) / Math.max(CALLOUT_HEIGHT, height - 2 * CALLOUT_HEIGHT)
  return { low, high, min: low - lane, max: high + lane }
}

function titles(
  { narrative, estimate, simulated, size, whatIf }: ChartState,
  { ink, muted }: Palette,
): EChartsOption['title'] {
  const { sources, gdpSeries, meanGrowth, quarters } = narrative
  const basis = estimate === 'realTime' ? 'in real time' : 'with hindsight'
  const news = sources.length > 3 ? [`${sources.length} news sources`] : sources
  const notes = [
    simulated ? 'Simulated data.' : `Sources: ${[...news, gdpSeries].join('; ')}.`,
    estimate === 'realTime' && 'Series are as revised today.',
    estimate === 'realTime' && whatIf && `${whatIf} is a what-if.`,
    quarters.some(({ projected }) => projected) && 'Pale bars rest on projected series.',
  ]
  return [
    {
      text: `What drove growth, ${basis}`,
      subtext: `Eight-quarter GDP growth and its parts, in percentage points from the training mean of ${decimal(meanGrowth, 1)}%`,
      left: 0,
      top: 0,
      padding: 0,
      itemGap: 10,
      textStyle: { color: ink, fontSize: 14, fontWeight: 600 },
      subtextStyle: { color: muted, fontSize: 12 },
    },
    {
      text: notes.filter(Boolean).join(' '),
      left: 0,
      bottom: 4,
      padding: 0,
      textStyle: {
        color: muted,
        fontSize: 11,
        fontWeight: 400,
        width: size.width,
        overflow: 'break',
        lineHeight: 14,
      },
    },
  ]
}
