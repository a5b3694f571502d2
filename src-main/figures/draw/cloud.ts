import { extent } from 'd3-array'
import CloudLayout from 'd3-cloud'
import type { EChartsOption } from 'echarts'
import type { CloudChart } from '../figure'
import type { Look, Size } from './axes'

const SHAPE = [800, 380] as const
const FONT_SIZES = { least: 12, most: 64 }

/** Each word's place around the heaviest. Nothing in it is random, so a cloud always looks the same. */
function layOut({ words }: CloudChart, { font, canvas }: Look) {
  const layout = new CloudLayout()
    .canvas(canvas as never)
    .size(SHAPE)
    .random(() => 0.5)
  return words.flatMap(({ word, weight }) => {
    const size = Math.max(FONT_SIZES.least, FONT_SIZES.most * Math.sqrt(weight / words[0].weight))
    const sprite = layout.getSprite(word, { size, font, weight: 600, padding: 4 + size / 10 })
    return (sprite && layout.place(sprite, { x: 0, y: 0 })) ?? []
  })
}

// A resize draws the same cloud many times.
const layouts = new WeakMap<CloudChart, ReturnType<typeof layOut>>()

/** The words, scaled to fill `size`. */
export function cloudChart(
  chart: CloudChart,
  look: Look,
  { width, height }: Size,
  pick?: (word: string) => void,
): EChartsOption {
  const { colours, font } = look
  const placed = layouts.get(chart) ?? layouts.set(chart, layOut(chart, look)).get(chart)!
  const [left, right] = extent(placed.flatMap(({ x, x0, x1 }) => [x + x0, x + x1])) as number[]
  const [top, bottom] = extent(placed.flatMap(({ y, y0, y1 }) => [y + y0, y + y1])) as number[]
  const scale = Math.min(1.5, width / (right - left), height / (bottom - top))
  const children = placed.map(({ text, size, x, y }, rank) => ({
    type: 'text' as const,
    id: `word ${rank}`,
    x: width / 2 + scale * (x - (left + right) / 2),
    // The layout gives baselines, and text is drawn from its middle.
    y: height / 2 + scale * (y - 0.35 * size - (top + bottom) / 2),
    style: {
      text,
      fontFamily: font,
      fontSize: scale * size,
      fontWeight: 'bold' as const,
      fill: rank < 3 ? colours.teal : rank < 15 ? colours.ink : colours.muted,
      align: 'center' as const,
      verticalAlign: 'middle' as const,
    },
    onclick: () => pick?.(text),
  }))
  return { graphic: [{ type: 'group', id: 'cloud', children }] }
}
