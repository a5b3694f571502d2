import type { Nowcaster, Result } from '../../src-main/api/types'
import type { Colour } from '../charts/style'
import type { Line, TimeChartSpec } from '../charts/time-chart'

export const NOWCASTERS: Record<Nowcaster, { title: string; colour: Colour }> = {
  headline: { title: 'Headline', colour: 'teal' },
  greedy: { title: 'Greedy', colour: 'rose' },
  rl: { title: 'Policy', colour: 'brown' },
  dailyAverage: { title: 'Daily average', colour: 'rose' },
  newsOnly: { title: 'Headline, news only', colour: 'brown' },
  placebo: { title: 'Generic text', colour: 'noise' },
  dfm: { title: 'Factor model', colour: 'violet' },
  carryOver: { title: 'Carry-over', colour: 'olive' },
  tone: { title: 'Word-list tone', colour: 'noise' },
}

export const lineOf = (model: Nowcaster, values: Line['values']): Line => ({
  name: NOWCASTERS[model].title,
  colour: NOWCASTERS[model].colour,
  values,
})

export function bandAround(points: { value: number; margin: number | null }[]): Line['band'] {
  const edge = (sign: number) =>
    points.map(({ value, margin }) => (margin === null ? null : value + sign * margin))
  return { low: edge(-1), high: edge(1) }
}

/** The headline nowcast always stands beside the factor model and the carry-over. */
export function nowcastChart(
  quarters: NonNullable<Result<'nowcasts'>>['quarters'],
  others: Nowcaster[] = [],
): TimeChartSpec {
  const line = (model: Nowcaster) =>
    lineOf(
      model,
      quarters.map(({ values }) => values[model]),
    )
  return {
    title: 'Nowcasts of growth',
    subtitle: 'Eight-quarter GDP growth, %, with the headline’s 90% interval',
    periods: quarters.map(({ quarter }) => quarter),
    digits: 2,
    legend: true,
    lines: [
      { name: 'GDP', colour: 'ink', strong: true, values: quarters.map(({ actual }) => actual) },
      {
        ...line('headline'),
        strong: true,
        band: bandAround(
          quarters.map(({ values, margin }) => ({ value: values.headline, margin })),
        ),
      },
      ...[...new Set<Nowcaster>(['dfm', 'carryOver', ...others])]
        .filter((model) => model !== 'headline')
        .map(line),
    ],
  }
}
