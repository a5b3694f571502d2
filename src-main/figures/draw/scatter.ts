import { quantile } from 'd3-array'
import type { EChartsOption, SeriesOption } from 'echarts'
import type { HeatChart, ScatterChart, SpreadChart } from '../figure'
import type { Palette } from '../palette'
import { axisTitle, valueAxis } from './axes'

// Charts of points and of their distributions.

export function scatterChart({ points, x, y }: ScatterChart, colours: Palette): EChartsOption {
  const axis = {
    ...valueAxis(colours),
    splitNumber: 3,
    axisLine: { show: false, onZero: false },
    axisTick: { show: false },
  }
  return {
    grid: { left: 54, right: 12, top: 10, bottom: 42, outerBoundsMode: 'none' },
    xAxis: { ...axis, ...x, ...axisTitle(x.name, colours) },
    yAxis: { ...axis, ...y, ...axisTitle(y.name, colours, 38) },
    series: [
      {
        type: 'scatter',
        data: points,
        symbolSize: 7,
        clip: false,
        color: colours.ink,
        itemStyle: { opacity: 0.35 },
      },
    ],
  }
}

export function spreadChart({ rows }: SpreadChart, colours: Palette): EChartsOption {
  const hasReal = rows.some(({ real }) => real)
  const dots: SeriesOption[] = [
    {
      type: 'scatter',
      silent: true,
      symbolSize: 9,
      itemStyle: { color: colours.muted, opacity: 0.25 },
      data: rows.flatMap(({ values }, row) => values.map((value) => [value, row])),
    },
    {
      type: 'scatter',
      silent: true,
      symbol: 'rect',
      symbolSize: [3, 24],
      label: { show: true, position: 'top', formatter: 'real', color: colours.ink, distance: 1 },
      data: rows.flatMap(({ real }, row) =>
        real
          ? { value: [real.value, row], itemStyle: { color: colours[real.colour], opacity: 1 } }
          : [],
      ),
    },
  ]
  const boxes: SeriesOption = {
    type: 'boxplot',
    data: rows.map(({ values }) =>
      [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(values, share)!),
    ),
    boxWidth: [6, 18],
    itemStyle: { color: colours.wash, borderColor: colours.ink, borderWidth: 1.5 },
    markLine: {
      silent: true,
      symbol: 'none',
      label: { show: false },
      lineStyle: { color: colours.muted },
      data: [{ xAxis: 1 }],
    },
  }
  return {
    grid: { left: 4, right: 16, top: hasReal ? 16 : 6, bottom: 24, outerBoundsMode: 'same' },
    xAxis: { ...valueAxis(colours), splitNumber: 4, ...(hasReal ? { scale: true } : { min: 0 }) },
    yAxis: {
      type: 'category',
      inverse: true,
      data: rows.map(({ name }) => name),
      axisLabel: { color: colours.ink, interval: 0 },
      axisLine: { onZero: false, lineStyle: { color: colours.line } },
    },
    series: hasReal ? dots : [boxes],
  }
}

const FAINTEST = 0.002

export function heatChart({ weights, across, down }: HeatChart, colours: Palette): EChartsOption {
  const { muted, surface, ink } = colours
  const axis = {
    type: 'category' as const,
    data: weights.map((_, row) => row + 1),
    axisLabel: { color: muted, interval: (row: number) => row === 0 || row % 10 === 9 },
    axisLine: { lineStyle: { color: muted } },
  }
  const cells = weights.flatMap((row, y) => row.map((weight, x) => [x, y, weight]))
  return {
    grid: { left: 46, right: 64, top: 8, bottom: 42, outerBoundsMode: 'none' },
    xAxis: { ...axis, ...axisTitle(across, colours) },
    yAxis: { ...axis, ...axisTitle(down, colours), inverse: true },
    visualMap: {
      ...{
        min: 0,
        max: 1,
        text: ['1', '0'],
        right: 0,
        top: 'middle',
        itemWidth: 10,
        hoverLink: false,
      },
      inRange: { color: [surface, muted, muted, ink] },
      textStyle: { color: muted },
    },
    series: [
      {
        type: 'heatmap',
        data: cells.filter(([, , weight]) => weight >= FAINTEST),
        silent: true,
        progressive: 0,
      },
    ],
  }
}
