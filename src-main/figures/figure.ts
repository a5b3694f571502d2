import { z } from 'zod'
import { PALETTES, type Colour } from './palette'

// What the window shows and a report keeps. These are stored in projects as JSON, so a change to
// their shape needs a migration. They are checked on the way in: the drawing libraries would take
// an object from a stranger's project as options, with links or markup in them.

// The window's policy forbids compiling code.
z.config({ jitless: true })

// NaN is null once it is stored.
const number = z.custom<number>((value) => typeof value === 'number' || value === null)
const numbers = z.array(number)
const text = z.string()
const flag = z.boolean().optional()
const colour = z.enum(Object.keys(PALETTES.light) as Colour[])
const values = z.array(number.nullish())
const cell = z.union([text, number, z.null()])

const line = z.object({
  name: text,
  colour,
  values,
  strong: flag,
  /** An interval, shaded in the line's colour. */
  band: z.object({ low: values, high: values }).optional(),
})

const time = z.object({
  type: z.literal('time'),
  /** Consecutive months, quarters or years. */
  periods: z.array(text),
  recessions: z.array(text).optional(),
  /** The last period of the training sample. */
  trainEnd: text.optional(),
  lines: z.array(line),
  digits: number,
  log: flag,
  /** The axis need not reach zero. */
  scale: flag,
  /** The lines are shares that sum to 100. */
  shares: flag,
  /** The lines are named above the chart, not at their ends. */
  legend: flag,
  bars: flag,
})

/** Lines over a count, such as steps or days. */
const numbered = z.object({
  type: z.literal('numbered'),
  xs: numbers,
  axis: text,
  lines: z.array(line),
  legend: flag,
  shaded: z.object({ from: number, to: number, name: text }).optional(),
})

const axis = z.object({ name: text, min: number.optional(), max: number.optional(), scale: flag })
const scatter = z.object({ type: z.literal('scatter'), points: z.array(numbers), x: axis, y: axis })

/** A row for each sample: a box, or its dots beside the `real` value. */
const spread = z.object({
  type: z.literal('spread'),
  rows: z.array(
    z.object({ name: text, values: numbers, real: z.object({ value: number, colour }).optional() }),
  ),
})

/** Weights from 0 to 1, by row and column. */
const heat = z.object({
  type: z.literal('heat'),
  weights: z.array(numbers),
  across: text,
  down: text,
})

const cycleQuarter = z.object({
  quarter: text,
  /** In points from mean growth, like the parts. */
  gdp: number.nullable(),
  parts: numbers,
  /** The smoothed cycle's change, which decides whose headline is shown. */
  change: number,
  inSample: z.boolean(),
  recession: z.boolean(),
  projected: z.boolean(),
  story: z.object({ class: text, lead: text, sentiment: number }).optional(),
})
const cycle = z.object({
  type: z.literal('cycle'),
  classes: z.array(z.object({ name: text, colour })),
  quarters: z.array(cycleQuarter),
})

const cloud = z.object({
  type: z.literal('cloud'),
  words: z.array(z.object({ word: text, weight: number })),
})

const chart = z.discriminatedUnion('type', [time, numbered, scatter, spread, heat, cycle, cloud])

const captions = z.object({
  title: text,
  /** What is measured, in what units. */
  subtitle: text.optional(),
  note: text.optional(),
})

const columnHead = z.object({
  title: text,
  hint: text.optional(),
  /** Shown. A number is saved in full. */
  digits: number.optional(),
  signed: flag,
  muted: flag,
})

const row = z.object({
  cells: z.array(cell),
  /** Follow the numbers, as significance stars do. */
  marks: z.array(text.nullable()).optional(),
  /** What a click on the row stands for. */
  key: text.optional(),
  strong: flag,
})

const citation = z.object({ id: text, date: text, source: text, title: text })

export const figureSchema = z.discriminatedUnion('kind', [
  captions.extend({ kind: z.literal('chart'), chart }),
  captions.extend({ kind: z.literal('table'), columns: z.array(columnHead), rows: z.array(row) }),
  captions.extend({
    kind: z.literal('numbers'),
    items: z.array(z.object({ key: text, label: text, value: text, detail: text })),
  }),
  captions.extend({
    kind: z.literal('quotes'),
    quotes: z.array(z.object({ text, from: citation })),
  }),
  // Sentences that are drafted from results.
  captions.extend({ kind: z.literal('prose'), paragraphs: z.array(text) }),
])

export type Figure = z.infer<typeof figureSchema>
export type ChartFigure = Extract<Figure, { kind: 'chart' }>
export type TableFigure = Extract<Figure, { kind: 'table' }>
export type KeyFigures = Extract<Figure, { kind: 'numbers' }>
export type Quotations = Extract<Figure, { kind: 'quotes' }>
export type Prose = Extract<Figure, { kind: 'prose' }>

export type Values = z.infer<typeof values>
export type Cell = z.infer<typeof cell>
export type Line = z.infer<typeof line>
export type Chart = z.infer<typeof chart>
export type TimeChart = z.infer<typeof time>
export type NumberedChart = z.infer<typeof numbered>
export type ScatterChart = z.infer<typeof scatter>
export type SpreadChart = z.infer<typeof spread>
export type HeatChart = z.infer<typeof heat>
export type CycleQuarter = z.infer<typeof cycleQuarter>
export type CycleChart = z.infer<typeof cycle>
export type CloudChart = z.infer<typeof cloud>
export type Captions = z.infer<typeof captions>
export type ColumnHead = z.infer<typeof columnHead>
export type Row = z.infer<typeof row>
export type Citation = z.infer<typeof citation>

/** Names a figure of the catalogue, so that it can be made again. */
export interface Origin {
  name: string
  args?: object
}
