import type { Palette } from '../palette'

export interface Size {
  width: number
  height: number
}

/** What a chart is drawn with, in the window or for a file. */
export interface Look {
  colours: Palette
  font: string
  /** Word clouds measure their words on one. */
  canvas(): unknown
}

export function valueAxis({ line, muted }: Palette) {
  return {
    type: 'value' as const,
    axisLabel: { color: muted, formatter: (value: number) => String(value).replace('-', '−') },
    splitLine: { lineStyle: { color: line, opacity: 0.7 } },
  }
}

/** An axis of consecutive periods, labelled at the start of round years, about `labels` times. */
export function periodAxis(periods: string[], { muted }: Palette, shown = periods, labels = 12) {
  const year = (period?: string) => Number(period?.slice(0, 4))
  const span = year(shown.at(-1)) - year(shown[0])
  const every = [1, 2, 5, 10, 20].find((years) => span / years <= labels) ?? 50
  const interval = (_: number, period: string) =>
    /(Q1|-01|^\d{4})$/.test(period) && year(period) % every === 0
  return {
    type: 'category' as const,
    data: periods,
    axisLine: { lineStyle: { color: muted } },
    axisTick: { show: true, interval },
    axisLabel: { color: muted, interval, formatter: (period: string) => period.slice(0, 4) },
  }
}

/** Drawn as graphics, never as HTML, so no text in it can become markup. */
export function tooltip({ surface, line, ink }: Palette) {
  return {
    trigger: 'axis' as const,
    renderMode: 'richText' as const,
    confine: true,
    backgroundColor: surface,
    borderColor: line,
    textStyle: { color: ink, fontSize: 12 },
  }
}

/** The first and last index of each unbroken run that `covers` accepts. */
export function runsOf(count: number, covers: (t: number) => boolean): number[][] {
  const indices = [...Array(count).keys()].filter(covers)
  const lasts = indices.filter((t) => !covers(t + 1))
  return indices.filter((t) => !covers(t - 1)).map((first, run) => [first, lasts[run]])
}

/** Shades each span of the x axis. */
export function bands(spans: number[][], color: string) {
  const data = spans.map(([from, to]) => [{ xAxis: from }, { xAxis: to }] as [object, object])
  return { silent: true, z: 0, itemStyle: { color, opacity: 0.7 }, data }
}

export function legendOf(lines: { name: string }[], { ink }: Palette, show?: boolean) {
  return {
    show: Boolean(show),
    data: lines.map(({ name }) => name),
    top: 0,
    left: 36,
    icon: 'roundRect',
    itemWidth: 10,
    itemHeight: 10,
    selectedMode: false,
    textStyle: { color: ink, width: 220, overflow: 'truncate' as const },
  }
}

export const axisTitle = (name: string, { muted }: Palette, nameGap = 26) => ({
  name,
  nameGap,
  nameLocation: 'middle' as const,
  nameTextStyle: { color: muted },
})
