import type { Result } from '../../src-main/api/types'
import { numberedLines } from '../charts/numbered-lines'
import type { TimeChartSpec } from '../charts/time-chart'
import { classColour } from '../ui/classes'
import { capitalised } from '../ui/format'

type Model = NonNullable<Result<'factorModel'>>
export type FactorSeries = Model['series'][number]

const inUnits = ({ mean, sd }: FactorSeries, values: (number | null)[]) =>
  values.map((value) => (value === null ? null : mean + sd * value))

function besideReal(
  model: Model,
  series: FactorSeries,
  title: string,
  others: TimeChartSpec['lines'],
): TimeChartSpec {
  const real = {
    name: 'Real',
    colour: 'ink' as const,
    strong: true,
    values: inUnits(series, series.real),
  }
  return {
    title,
    subtitle: 'As transformed for the model',
    periods: model.quarters,
    digits: 2,
    legend: true,
    scale: true,
    lines: [real, ...others],
  }
}

export const fitChart = (model: Model, series: FactorSeries) =>
  besideReal(model, series, `${series.name} and the factors’ fit`, [
    { name: 'Fitted', colour: 'teal', values: inUnits(series, series.fitted) },
  ])

export const simulationChart = (model: Model, series: FactorSeries) =>
  besideReal(
    model,
    series,
    `${series.name}, real and simulated`,
    series.simulated.map((values, i) => ({
      name: `Simulation ${i + 1}`,
      colour: 'noise',
      values: inUnits(series, values),
    })),
  )

export function historyChart({ quarters, history, shocks, series: [gdp] }: Model): TimeChartSpec {
  const along = (j: number, field: 'value' | 'low' | 'high') =>
    history.map(({ split }) => split && gdp.sd * split.shocks[j][field])
  return {
    ...{
      title: 'Historical decomposition',
      subtitle: 'Each shock’s part of GDP growth, in points',
      periods: quarters,
      digits: 2,
      legend: true,
    },
    lines: shocks.map((name, j) => ({
      ...{ name: capitalised(name), colour: classColour(name), strong: true },
      ...{ values: along(j, 'value'), band: { low: along(j, 'low'), high: along(j, 'high') } },
    })),
  }
}

export function responseChart({ responses, sd }: FactorSeries, shock: string, j: number) {
  const [values, low, high] = (['value', 'low', 'high'] as const).map((field) =>
    responses[j].map((point) => sd * point[field]),
  )
  return {
    option: numberedLines([...values.keys()], 'Quarters after', [
      { name: 'Response', colour: classColour(shock), strong: true, values, band: { low, high } },
    ]),
    table: () => ({
      columns: ['quarters_after', 'response', 'low', 'high'],
      rows: values.map((value, t) => [t, value, low[t], high[t]]),
    }),
  }
}
