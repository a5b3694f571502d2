import type { EChartsOption } from 'echarts'
import type { NumberedChart } from '../figure'
import { decimal } from '../format'
import type { Palette } from '../palette'
import { axisTitle, bands, legendOf, tooltip, valueAxis } from './axes'
import { lineSeries } from './time'

export function numberedChart(
  { xs, axis, lines, shaded, legend }: NumberedChart,
  colours: Palette,
): EChartsOption {
  const labelled = lines.length > 1 && !legend
  return {
    grid: {
      left: 42,
      right: labelled ? 96 : 16,
      top: legend ? 28 : 10,
      bottom: 42,
      outerBoundsMode: 'none',
    },
    legend: legendOf(lines, colours, legend),
    tooltip: {
      ...tooltip(colours),
      valueFormatter: (value) => (typeof value === 'number' ? decimal(value, 3) : '–'),
    },
    xAxis: {
      ...valueAxis(colours),
      min: xs[0],
      max: xs.at(-1),
      ...axisTitle(axis, colours),
      axisLabel: { ...valueAxis(colours).axisLabel, hideOverlap: true },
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
