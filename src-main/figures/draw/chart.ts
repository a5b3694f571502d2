import type { EChartsOption } from 'echarts'
import { BarChart, BoxplotChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  DataZoomComponent,
  GraphicComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TitleComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components'
import { init, use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { SVGRenderer } from 'echarts/renderers'
import type { Chart, ChartFigure } from '../figure'
import type { Look, Size } from './axes'
import { cloudChart } from './cloud'
import { cycleChart, type CycleView } from './cycle'
import { numberedChart } from './numbered'
import { heatChart, scatterChart, spreadChart } from './scatter'
import { timeChart } from './time'

use([
  ...[BarChart, BoxplotChart, HeatmapChart, LineChart, ScatterChart],
  ...[DataZoomComponent, GraphicComponent, GridComponent, LegendComponent, MarkAreaComponent],
  ...[MarkLineComponent, TitleComponent, TooltipComponent, VisualMapComponent],
  ...[LabelLayout, SVGRenderer],
])

/** What only the window adds to a chart. */
export type View = CycleView & { pickWord?: (word: string) => void }

const styled = (option: EChartsOption, { font }: Look): EChartsOption => ({
  animation: false,
  textStyle: { fontFamily: font },
  ...option,
})

/** The one drawing of each chart, for the window, pictures and reports. */
export function chartOption(chart: Chart, look: Look, size: Size, view: View = {}): EChartsOption {
  function draw(): EChartsOption {
    switch (chart.type) {
      case 'time':
        return timeChart(chart, look.colours, size, view.selected)
      case 'numbered':
        return numberedChart(chart, look.colours)
      case 'scatter':
        return scatterChart(chart, look.colours)
      case 'spread':
        return spreadChart(chart, look.colours)
      case 'heat':
        return heatChart(chart, look.colours)
      case 'cycle':
        return cycleChart(chart, look.colours, size, view)
      case 'cloud':
        return cloudChart(chart, look, size, view.pickWord)
    }
  }
  return styled(draw(), look)
}

const PAGE_WIDTH = 680

/** The size at which a chart fills the width of a page. */
export function pageSize(chart: Chart): Size {
  const heights: Partial<Record<Chart['type'], number>> = { cycle: 420, cloud: 260, heat: 340 }
  return {
    width: PAGE_WIDTH,
    height: chart.type === 'spread' ? 44 + 36 * chart.rows.length : (heights[chart.type] ?? 230),
  }
}

export function svgOf(option: EChartsOption, size: Size): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, ...size })
  chart.setOption(option)
  const svg = chart.renderToSVGString()
  chart.dispose()
  return svg
}

const PICTURE = { scale: 1.5, margin: 20, above: 76, below: 56 }

/** A chart that stands alone, with its title and its source. */
export function pictureOf(
  { chart, title, subtitle, note }: ChartFigure,
  look: Look,
): Size & { svg: string } {
  const { scale, margin, above, below } = PICTURE
  const { ink, muted, surface } = look.colours
  const inner = { width: scale * pageSize(chart).width, height: scale * pageSize(chart).height }
  const size = { width: inner.width + 2 * margin, height: inner.height + above + below }
  const small = {
    color: muted,
    fontWeight: 400,
    width: inner.width,
    overflow: 'break',
    lineHeight: 15,
  } as const
  const frame: EChartsOption = {
    backgroundColor: surface,
    title: [
      {
        text: title,
        subtext: subtitle,
        left: margin,
        top: margin,
        padding: 0,
        textStyle: { color: ink, fontSize: 16 },
        subtextStyle: small,
      },
      { text: note, left: margin, bottom: 12, padding: 0, textStyle: { ...small, fontSize: 11 } },
    ],
  }
  const plot = svgOf(chartOption(chart, look, inner), inner).replace(
    '<svg',
    `<svg x="${margin}" y="${above}" overflow="visible"`,
  )
  return {
    ...size,
    svg: svgOf(styled(frame, look), size).replace(/<\/svg>$/, () => `${plot}</svg>`),
  }
}
