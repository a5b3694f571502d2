import type { EChartsOption } from 'echarts'
import { init } from 'echarts/core'
import { FONT, palette } from './style'

export interface Size {
  width: number
  height: number
}

export function chartAsSvg(option: EChartsOption, size: Size): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, ...size })
  chart.setOption({
    animation: false,
    backgroundColor: palette().surface,
    textStyle: { fontFamily: FONT },
    ...option,
  })
  const svg = chart.renderToSVGString()
  chart.dispose()
  return svg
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
