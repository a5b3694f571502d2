import type { EChartsOption } from 'echarts'
import type { Result } from '../../src-main/api/types'
import { palette, periodAxis, tooltip, valueAxis } from '../charts/style'
import { decimal } from '../ui/format'

const GRID = { left: 4, right: 12, top: 8, bottom: 24 }

/** Articles by year. Years without any are drawn too, so that gaps show. */
export function coverageChart(months: Result<'coverage'>['months']): EChartsOption {
  const colours = palette()
  const yearOf = ({ month }: { month: string }) => Number(month.slice(0, 4))
  const first = yearOf(months[0])
  const counts = new Array<number>(yearOf(months[months.length - 1]) - first + 1).fill(0)
  for (const month of months) counts[yearOf(month) - first] += month.count
  return {
    grid: GRID,
    tooltip: { ...tooltip(colours), formatter: '{b}: {c} articles' },
    xAxis: {
      type: 'category',
      data: counts.map((_, i) => first + i),
      axisLabel: { color: colours.muted },
      axisLine: { lineStyle: { color: colours.muted } },
    },
    yAxis: { ...valueAxis(colours), splitNumber: 3 },
    series: [{ type: 'bar', data: counts, color: colours.muted, barMaxWidth: 40 }],
  }
}

export function seriesChart(points: [period: string, value: number][]): EChartsOption {
  const colours = palette()
  const periods = points.map(([period]) => period)
  return {
    grid: GRID,
    tooltip: { ...tooltip(colours), valueFormatter: (value) => decimal(Number(value), 2) },
    xAxis: {
      ...periodAxis(periods, colours, periods, 4),
      axisLine: { onZero: false, lineStyle: { color: colours.line } },
    },
    yAxis: { ...valueAxis(colours), scale: true, splitNumber: 2 },
    series: [
      {
        type: 'line',
        data: points.map(([, value]) => value),
        color: colours.ink,
        showSymbol: false,
        lineStyle: { width: 1.2 },
      },
    ],
  }
}
