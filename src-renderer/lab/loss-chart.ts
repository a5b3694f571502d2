import type { EChartsOption } from 'echarts'
import type { CurvePoint } from '../../src-main/api/types'
import { palette, tooltip, valueAxis } from '../charts/style'
import { decimal } from '../ui/format'

export function lossChart(points: CurvePoint[]): EChartsOption {
  const colours = palette()
  const line = (name: string, key: 'training' | 'validation', color: string) => ({
    type: 'line' as const,
    name,
    color,
    symbolSize: 3,
    lineStyle: { width: 1.5 },
    data: points.map((point) => [point.step, point[key]]),
  })
  return {
    grid: { left: 4, right: 16, top: 30, bottom: 24 },
    legend: {
      top: 0,
      right: 0,
      itemWidth: 14,
      itemHeight: 2,
      icon: 'rect',
      textStyle: { color: colours.muted },
    },
    tooltip: { ...tooltip(colours), valueFormatter: (value) => decimal(Number(value), 4) },
    xAxis: {
      ...valueAxis(colours),
      splitNumber: 4,
      splitLine: { show: false },
      axisLine: { lineStyle: { color: colours.muted } },
    },
    yAxis: { ...valueAxis(colours), splitNumber: 4 },
    series: [
      line('Training', 'training', colours.noise),
      line('Validation', 'validation', colours.ink),
    ],
  }
}
