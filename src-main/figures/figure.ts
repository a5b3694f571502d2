import type { Colour } from './palette'

// What the window shows and a report keeps. These are stored in projects as JSON, so a change to
// their shape needs a migration.

export type Values = (number | null | undefined)[]
export type Cell = string | number | null

export interface Line {
  name: string
  colour: Colour
  values: Values
  strong?: boolean
  /** An interval, shaded in the line's colour. */
  band?: { low: Values; high: Values }
}

export interface TimeChart {
  type: 'time'
  /** Consecutive months, quarters or years. */
  periods: string[]
  recessions?: string[]
  /** The last period of the training sample. */
  trainEnd?: string
  lines: Line[]
  digits: number
  log?: boolean
  /** The axis need not reach zero. */
  scale?: boolean
  /** The lines are shares that sum to 100. */
  shares?: boolean
  /** The lines are named above the chart, not at their ends. */
  legend?: boolean
  bars?: boolean
}

/** Lines over a count, such as steps or days. */
export interface NumberedChart {
  type: 'numbered'
  xs: number[]
  axis: string
  lines: Line[]
  legend?: boolean
  shaded?: { from: number; to: number; name: string }
}

export interface Axis {
  name: string
  min?: number
  max?: number
  scale?: boolean
}

export interface ScatterChart {
  type: 'scatter'
  points: number[][]
  x: Axis
  y: Axis
}

/** A row for each sample: a box, or its dots beside the `real` value. */
export interface SpreadChart {
  type: 'spread'
  rows: { name: string; values: number[]; real?: { value: number; colour: Colour } }[]
}

export interface HeatChart {
  type: 'heat'
  /** From 0 to 1, by row and column. */
  weights: number[][]
  across: string
  down: string
}

export interface CycleQuarter {
  quarter: string
  /** In points from mean growth, like the parts. */
  gdp: number | null
  parts: number[]
  /** The smoothed cycle's change, which decides whose headline is shown. */
  change: number
  inSample: boolean
  recession: boolean
  projected: boolean
  story?: { class: string; lead: string; sentiment: number }
}

export interface CycleChart {
  type: 'cycle'
  classes: { name: string; colour: Colour }[]
  quarters: CycleQuarter[]
}

export interface CloudChart {
  type: 'cloud'
  words: { word: string; weight: number }[]
}

export type Chart =
  TimeChart | NumberedChart | ScatterChart | SpreadChart | HeatChart | CycleChart | CloudChart

export interface Captions {
  title: string
  /** What is measured, in what units. */
  subtitle?: string
  note?: string
}

export interface ColumnHead {
  title: string
  hint?: string
  /** Shown. A number is saved in full. */
  digits?: number
  signed?: boolean
  muted?: boolean
}

export interface Row {
  cells: Cell[]
  /** Follow the numbers, as significance stars do. */
  marks?: (string | null)[]
  /** What a click on the row stands for. */
  key?: string
  strong?: boolean
}

export interface Citation {
  id: string
  date: string
  source: string
  title: string
}

export type ChartFigure = Captions & { kind: 'chart'; chart: Chart }
export type TableFigure = Captions & { kind: 'table'; columns: ColumnHead[]; rows: Row[] }
export type KeyFigures = Captions & {
  kind: 'numbers'
  items: { key: string; label: string; value: string; detail: string }[]
}
export type Quotations = Captions & { kind: 'quotes'; quotes: { text: string; from: Citation }[] }
/** Sentences that are drafted from results. */
export type Prose = Captions & { kind: 'prose'; paragraphs: string[] }

export type Figure = ChartFigure | TableFigure | KeyFigures | Quotations | Prose

/** Names a figure of the catalogue, so that it can be made again. */
export interface Origin {
  name: string
  args?: object
}
