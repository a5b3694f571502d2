import type { EChartsOption } from 'echarts'
import { decimal } from '../ui/format'
import { bands, palette, tooltip, valueAxis } from './style'
import { lineSeries, type Line } from './time-chart'

/** Lines over a count, such as steps or days. `shaded` marks and names a stretch of it. */
export function numberedLines(
  xs: number[],
  axisName: string,
  lines: Line[],
  shaded?: { from: number; to: number; name: string },
): EChartsOption {
  const colours = palette()
  const labelled = lines.length > 1
  return {
    grid: { left: 42, right: labelled ? 96 : 16, top: 10, bottom: 42, outerBoundsMode: 'none' },
    tooltip: { ...tooltip(colours), valueFormatter: (value) => decimal(Number(value), 2) },
    xAxis: {
      ...valueAxis(colours),
      min: xs[0],
      max: xs.at(-1),
      name: axisName,
      nameLocation: 'middle',
      nameGap: 26,
      nameTextStyle: { color: colours.muted },
      splitLine: { show: false },
      axisLine: { onZero: false, lineStyle: { color: colours.muted } },
    },
    yAxis: {
      ...valueAxis(colours),
      scale: true,
      splitNumber: 4,
      axisLine: { show: false },
      axisTick: { show: false },
    },
    series: [
      ...lineSeries(lines, colours, { labelled, xs }),
      {
        type: 'line',
        data: [],
        markArea: {
          ...bands(shaded ? [[shaded.from, shaded.to]] : [], colours.wash),
          label: {
            show: true,
            position: 'insideBottom',
            color: colours.muted,
            fontSize: 11,
            formatter: () => shaded?.name ?? '',
          },
        },
      },
    ],
  }
}
