import { createCanvas, GlobalFonts } from '@napi-rs/canvas'
import { init, setPlatformAPI, use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import { createRequire } from 'node:module'
import { chartOption, pageSize, svgOf } from '../figures/draw/chart'
import type { Chart } from '../figures/figure'
import { PALETTES } from '../figures/palette'

// Charts drawn without a window.

const { resolve } = createRequire(import.meta.url)
const fontFile = (style: string) => resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`)

/** For the arrows, ticks and mathematical signs that Roboto lacks. */
export const SYMBOL_FILE = resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')

/** The PDF library's own typeface. Charts are measured in it, so that they fit on any machine. */
export const FONT_FILES = {
  normal: fontFile('Regular'),
  bold: fontFile('Medium'),
  italics: fontFile('Italic'),
  bolditalics: fontFile('MediumItalic'),
}
export const INK = PALETTES.light

const canvas = () => createCanvas(1, 1)
const LOOK = { colours: INK, font: 'Roboto, Arial, sans-serif', canvas }
GlobalFonts.registerFromPath(FONT_FILES.normal, 'Roboto')
setPlatformAPI({ createCanvas: canvas as never })
use([CanvasRenderer])

export const chartSvg = (chart: Chart) =>
  svgOf(chartOption(chart, LOOK, pageSize(chart)), pageSize(chart))

const PRINT_SCALE = 3

export function chartPng(chart: Chart): Buffer {
  const [size, surface] = [pageSize(chart), canvas()]
  const drawing = init(surface as never, null, {
    renderer: 'canvas',
    devicePixelRatio: PRINT_SCALE,
    ...size,
  })
  drawing.setOption({ ...chartOption(chart, LOOK, size), backgroundColor: INK.surface })
  const png = surface.toBuffer('image/png')
  drawing.dispose()
  return png
}
