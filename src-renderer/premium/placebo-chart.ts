import type { EChartsOption } from 'echarts'
import type { Result } from '../../src-main/api/types'
import { palette, valueAxis } from '../charts/style'
import { MODELS } from './models'

/** A row for each model: a faint dot for each shuffle's R², and a strong mark for the real one. */
export function placeboChart(models: NonNullable<Result<'robustness'>['placebo']>): EChartsOption {
  const colours = palette()
  return {
    grid: { left: 96, right: 24, top: 16, bottom: 24 },
    xAxis: { ...valueAxis(colours), scale: true },
    yAxis: {
      type: 'category',
      inverse: true,
      data: models.map(({ model }) => MODELS[model].title),
      axisLabel: { color: colours.ink },
      axisLine: { show: false },
    },
    series: [
      {
        type: 'scatter',
        silent: true,
        symbolSize: 9,
        itemStyle: { color: colours.muted, opacity: 0.25 },
        data: models.flatMap(({ shuffled }, row) => shuffled.map((r2) => [100 * r2, row])),
      },
      {
        type: 'scatter',
        silent: true,
        symbol: 'rect',
        symbolSize: [3, 24],
        label: { show: true, position: 'top', formatter: 'real', color: colours.ink, distance: 1 },
        data: models.map(({ model, real }, row) => ({
          value: [100 * real, row],
          itemStyle: { color: colours[MODELS[model].colour], opacity: 1 },
        })),
      },
    ],
  }
}
