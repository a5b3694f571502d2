import type { EChartsOption } from 'echarts'
import { palette, valueAxis } from './style'

interface Axis {
  name: string
  min?: number
  max?: number
  /** The axis need not reach zero. */
  scale?: boolean
}

export function scatterChart(points: number[][], x: Axis, y: Axis): EChartsOption {
  const colours = palette()
  const axis = {
    ...valueAxis(colours),
    splitNumber: 3,
    nameLocation: 'middle' as const,
    nameTextStyle: { color: colours.muted },
    axisLine: { show: false, onZero: false },
    axisTick: { show: false },
  }
  return {
    grid: { left: 54, right: 12, top: 10, bottom: 42, outerBoundsMode: 'none' },
    xAxis: { ...axis, ...x, nameGap: 26 },
    yAxis: { ...axis, ...y, nameGap: 38 },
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
