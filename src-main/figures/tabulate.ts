import type { Cell, Chart, ColumnHead, Figure, Line, TableFigure } from './figure'
import { capitalised, decimal } from './format'

export function cellText({ digits = 2, signed }: ColumnHead, cell: Cell): string {
  return typeof cell === 'number'
    ? decimal(cell, digits, signed ? 'exceptZero' : 'negative')
    : (cell ?? '–')
}

export const isTextColumn = ({ rows }: TableFigure, column: number) =>
  rows.every(({ cells }) => typeof cells[column] === 'string')

type Plain = { columns: string[]; rows: Cell[][] }

/** The values behind a figure, in full. With `asShown`, a number that has stars is given with them. */
export function tabulate(figure: Figure, { asShown = false } = {}): Plain {
  switch (figure.kind) {
    case 'chart':
      return chartValues(figure.chart)
    case 'table':
      return {
        // Columns such as "Interval" repeat, and a saved table needs them apart.
        columns: figure.columns.map(({ title }, i, all) =>
          i > 0 && all.filter((other) => other.title === title).length > 1
            ? `${all[i - 1].title}: ${title}`
            : title,
        ),
        rows: figure.rows.map(({ cells, marks }) =>
          cells.map((cell, i) =>
            asShown && marks?.[i] ? cellText(figure.columns[i], cell) + marks[i] : cell,
          ),
        ),
      }
    case 'numbers':
      return {
        columns: ['figure', 'value', 'detail'],
        rows: figure.items.map(({ label, value, detail }) => [label, value, detail]),
      }
    case 'quotes':
      return {
        columns: ['text', 'source', 'date', 'id'],
        rows: figure.quotes.map(({ text, from }) => [text, from.source, from.date, from.id]),
      }
    case 'prose':
      return { columns: ['text'], rows: figure.paragraphs.map((text) => [text]) }
  }
}

function alongLines(axis: string, points: Cell[], lines: Line[]): Plain {
  const columns = lines.flatMap(({ name, values, band }) => [
    { name, values },
    ...Object.entries(band ?? {}).map(([edge, values]) => ({ name: `${name}, ${edge}`, values })),
  ])
  return {
    columns: [axis, ...columns.map(({ name }) => name)],
    rows: points.map((point, t) => [point, ...columns.map(({ values }) => values[t] ?? null)]),
  }
}

function chartValues(chart: Chart): Plain {
  switch (chart.type) {
    case 'time':
      return alongLines('Period', chart.periods, chart.lines)
    case 'numbered':
      return alongLines(chart.axis, chart.xs, chart.lines)
    case 'scatter':
      return { columns: [chart.x.name, chart.y.name], rows: chart.points }
    case 'spread':
      return {
        columns: ['Name', 'Draw', 'Value'],
        rows: chart.rows.flatMap(({ name, values, real }): Cell[][] => [
          ...(real ? [[name, 'real', real.value]] : []),
          ...values.map((value, i) => [name, i + 1, value]),
        ]),
      }
    case 'heat':
      return {
        columns: [chart.down, chart.across, 'Weight'],
        rows: chart.weights.flatMap((row, i) => row.map((weight, j) => [i + 1, j + 1, weight])),
      }
    case 'cycle':
      return {
        columns: ['Quarter', 'GDP', ...chart.classes.map(({ name }) => capitalised(name)), 'Story'],
        rows: chart.quarters.map(({ quarter, gdp, parts, story }) => [
          quarter,
          gdp,
          ...parts,
          story?.lead ?? null,
        ]),
      }
    case 'cloud':
      return {
        columns: ['Word', 'Weight'],
        rows: chart.words.map(({ word, weight }) => [word, weight]),
      }
  }
}
