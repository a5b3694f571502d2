import type { EChartsOption } from 'echarts'
import { init } from 'echarts/core'
import { CURSOR, FONT, palette } from './style'

export interface Size {
  width: number
  height: number
}

const MARGIN = 16

/** The chart with a margin around it, `size` in all. */
export function chartAsSvg(draw: (size: Size) => EChartsOption, { width, height }: Size): string {
  const inner = { width: width - 2 * MARGIN, height: height - 2 * MARGIN }
  const chart = init(null, null, { renderer: 'svg', ssr: true, ...inner })
  chart.setOption({ animation: false, textStyle: { fontFamily: FONT }, ...draw(inner) })
  const svg = chart
    .renderToSVGString()
    .replace('<svg', `<svg x="${MARGIN}" y="${MARGIN}" overflow="visible"`)
  chart.dispose()
  const ground = `<rect width="100%" height="100%" fill="${palette().surface}"/>`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${ground}${svg}</svg>`
}

const PRINT_SCALE = 3

export async function svgAsPng(svg: string, { width, height }: Size): Promise<Uint8Array> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const canvas = new OffscreenCanvas(PRINT_SCALE * width, PRINT_SCALE * height)
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}

const [TITLE_HEIGHT, SOURCE_HEIGHT] = [64, 40]

type Captions = Record<'title' | 'subtitle' | 'source', string>

export function pictureTitles({ title, subtitle, source }: Captions): EChartsOption['title'] {
  const { ink, muted } = palette()
  return [
    {
      text: title,
      subtext: subtitle,
      left: 8,
      top: 8,
      textStyle: { color: ink, fontSize: 15 },
      subtextStyle: { color: muted },
    },
    {
      text: source,
      left: 8,
      bottom: 4,
      textStyle: { color: muted, fontSize: 11, fontWeight: 400, width: 940, overflow: 'break' },
    },
  ]
}

/** A card's chart as a picture that stands alone: with its title and source, and without its cursor. */
export function asPicture(option: EChartsOption, captions: Captions): EChartsOption {
  const grid = option.grid as Record<'left' | 'top' | 'bottom', number>
  return {
    ...option,
    series: [option.series ?? []].flat().filter(({ id }) => id !== CURSOR),
    grid: {
      ...grid,
      left: grid.left + 12,
      top: grid.top + TITLE_HEIGHT,
      bottom: grid.bottom + SOURCE_HEIGHT,
    },
    legend: { show: false, ...option.legend, top: TITLE_HEIGHT - 4 },
    title: pictureTitles(captions),
  }
}
