import type { Caller } from '../../api/types'
import type {
  Captions,
  Cell,
  ChartFigure,
  Citation,
  ColumnHead,
  Figure,
  Line,
  Prose,
  Quotations,
  TableFigure,
  TimeChart,
} from '../figure'
import { joined } from '../format'
import { classColour } from '../palette'

/** The window answers through its host, and a report through the engine itself. */
export type Ask = Caller<'query'>

/** Nothing, if the project lacks the result. */
export type Made = Promise<Figure | undefined>

export interface Column<Row> extends ColumnHead {
  value(row: Row): Cell | undefined
  mark?(row: Row): string
}

export function table<Row>(
  captions: Captions,
  rows: readonly Row[],
  columns: Column<NoInfer<Row>>[],
  {
    key,
    strong,
  }: { key?(row: NoInfer<Row>): string | undefined; strong?(row: NoInfer<Row>): boolean } = {},
): TableFigure {
  return {
    kind: 'table',
    ...captions,
    columns: columns.map(({ title, hint, digits, signed, muted }) => ({
      title,
      hint,
      digits,
      signed,
      muted,
    })),
    rows: rows.map((row) => ({
      cells: columns.map(({ value }) => value(row) ?? null),
      marks: columns.some(({ mark }) => mark)
        ? columns.map(({ mark }) => mark?.(row) ?? null)
        : undefined,
      key: key?.(row),
      strong: strong?.(row),
    })),
  }
}

export const chart = (captions: Captions, drawn: ChartFigure['chart']): ChartFigure => ({
  kind: 'chart',
  ...captions,
  chart: drawn,
})

export type Timed = Captions & Omit<TimeChart, 'type' | 'digits'> & { digits?: number }

export function timeFigure({
  title,
  subtitle,
  note,
  digits = 2,
  recessions = [],
  ...rest
}: Timed): ChartFigure {
  const { periods, trainEnd = '' } = rest
  const shaded = recessions.filter((period) => period >= periods[0] && period <= periods.at(-1)!)
  const notes = joined(
    periods[0] <= trainEnd && 'The training sample is tinted.',
    shaded.length && 'Recessions are shaded.',
    note,
  )
  return chart(
    { title, subtitle, note: notes },
    { type: 'time', digits, recessions: shaded, ...rest },
  )
}

/** With the training sample and the recessions. */
export async function quarterFigure(ask: Ask, spec: Timed): Promise<ChartFigure> {
  const [{ trainEnd }, { quarters }] = [await ask('status'), await ask('recessions')]
  return timeFigure({ trainEnd: trainEnd ?? undefined, recessions: quarters, ...spec })
}

export async function classColours(ask: Ask) {
  const status = await ask('status')
  return (name: string) => classColour(name, status)
}

type Bounded = Record<'value' | 'low' | 'high', number | null> | null | undefined

export function banded(points: Bounded[], scale = 1): Pick<Line, 'values' | 'band'> {
  const [values, low, high] = (['value', 'low', 'high'] as const).map((field) =>
    points.map((point) => (typeof point?.[field] === 'number' ? scale * point[field] : null)),
  )
  return { values, band: { low, high } }
}

export const around = (value: number, margin: number | null): Bounded =>
  margin === null
    ? { value, low: null, high: null }
    : { value, low: value - margin, high: value + margin }

export const prose = (title: string, ...paragraphs: string[]): Prose => ({
  kind: 'prose',
  title,
  paragraphs: paragraphs.filter(Boolean),
})

export const quotes = (title: string, items: (Citation & { text: string })[]): Quotations => ({
  kind: 'quotes',
  title,
  quotes: items.map(({ text, id, date, source, title }) => ({
    text,
    from: { id, date, source, title },
  })),
})

/** The item of that quarter or month, or else the last. */
export const atPeriod = <T extends { quarter: string } | { month: string }>(
  items: T[] = [],
  period?: string,
) =>
  period
    ? items.find((item) => ('quarter' in item ? item.quarter : item.month) === period)
    : items.at(-1)

export const SIGNIFICANT = 0.05
