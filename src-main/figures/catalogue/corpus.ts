import { mean, range, rollup, sum } from 'd3-array'
import type { Args, Result } from '../../api/types'
import type { Line } from '../figure'
import { joined } from '../format'
import { SPARE_COLOURS } from '../palette'
import { table, timeFigure, type Ask, type Made } from './make'
import { TRANSFORM_TITLES } from './titles'

type Source = Result<'sources'>['sources'][number]

const together = (sources: Source[]) =>
  sources[0].monthly.map((_, t) => sum(sources, ({ monthly }) => monthly[t]))
const yearlyMean = (counts: number[]) =>
  counts.map((_, t) => mean(counts.slice(Math.max(0, t - 11), t + 1)))
const nameOf = ({ source }: Source) => source || 'No source'

export async function coverage(ask: Ask, { bySource }: { bySource?: boolean }): Made {
  const { months, sources } = await ask('sources')
  if (sources.length === 0) return undefined
  const rest = sources.slice(SPARE_COLOURS.length)
  const lines: Line[] = bySource
    ? [
        ...sources.slice(0, SPARE_COLOURS.length).map((one, i) => ({
          name: nameOf(one),
          colour: SPARE_COLOURS[i],
          values: yearlyMean(one.monthly),
        })),
        ...(rest.length
          ? [{ name: 'Others', colour: 'noise' as const, values: yearlyMean(together(rest)) }]
          : []),
      ]
    : [
        { name: 'Month', colour: 'noise', values: together(sources) },
        {
          name: '12-month mean',
          colour: 'ink',
          strong: true,
          values: yearlyMean(together(sources)),
        },
      ]
  return timeFigure({
    title: bySource ? 'Coverage by source' : 'Articles a month',
    subtitle: bySource ? 'Articles a month, 12-month mean' : 'All sources',
    note: 'Excluded articles are counted.',
    ...{
      periods: months,
      recessions: (await ask('recessions')).months,
      digits: 0,
      legend: true,
      lines,
    },
  })
}

/** Years without any are drawn too, so that gaps show. */
export async function articlesByYear(ask: Ask): Made {
  const { months } = await ask('coverage')
  const counts = rollup(
    months,
    (some) => sum(some, ({ count }) => count),
    ({ month }) => Number(month.slice(0, 4)),
  )
  const years = range(Math.min(...counts.keys()), Math.max(...counts.keys()) + 1)
  const lines: Line[] = [
    { name: 'Articles', colour: 'muted', values: years.map((year) => counts.get(year) ?? 0) },
  ]
  return months.length
    ? timeFigure({
        title: 'Articles a year',
        periods: years.map(String),
        digits: 0,
        bars: true,
        lines,
      })
    : undefined
}

export async function sources(ask: Ask, { limit }: { limit: number }): Made {
  const all = (await ask('sources')).sources
  if (all.length === 0) return undefined
  return table(
    {
      title: 'Sources',
      note: joined(
        'The yearly figures run over all of the corpus’s years, including those in which a source has none.',
        all.length > limit && `The ${limit} largest of ${all.length} are listed.`,
      ),
    },
    all.slice(0, limit),
    [
      { title: 'Source', value: (row) => nameOf(row) + (row.excluded ? ' (excluded)' : '') },
      { title: 'Articles', digits: 0, value: (row) => row.total },
      {
        title: 'Mean a year',
        digits: 1,
        hint: 'Over all of the corpus’s years',
        value: (row) => row.annualMean,
      },
      { title: 'Std. dev.', digits: 1, value: (row) => row.annualSd },
      { title: 'Least', digits: 0, value: (row) => row.annualMin },
      { title: 'Most', digits: 0, value: (row) => row.annualMax },
      { title: 'Share, %', digits: 1, value: (row) => 100 * row.share },
    ],
    { key: ({ source }) => source },
  )
}

export async function series(
  ask: Ask,
  { transform, ...which }: Omit<Args<'seriesValues'>, 'transform'> & Partial<Args<'seriesValues'>>,
): Made {
  const values = await ask('seriesValues', { ...which, transform: transform ?? 'level' })
  const points = transform ? values.transformed : values.raw
  const periods = points.map(([period]) => period)
  return timeFigure({
    title: which.name,
    subtitle: transform
      ? `By quarter: ${TRANSFORM_TITLES[transform]}${points.length ? '' : '. It needs positive values, over enough whole quarters.'}`
      : `As imported, ${periods[0]} to ${periods.at(-1)}`,
    ...{ periods, scale: true },
    lines: [{ name: which.name, colour: 'ink', values: points.map(([, value]) => value) }],
  })
}
