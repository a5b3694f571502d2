import type { Result } from '../../api/types'
import type { Line } from '../figure'
import { capitalised, count, decimal } from '../format'
import { GLOSSARY } from '../glossary'
import {
  banded,
  chart,
  classColours,
  quarterFigure,
  table,
  type Ask,
  type Column,
  type Made,
} from './make'

type Series = NonNullable<Result<'factorModel'>>['series'][number]
type Chosen = { series?: string }

async function modelOf(ask: Ask, { series }: Chosen) {
  const model = await ask('factorModel')
  const chosen = model && (model.series.find(({ name }) => name === series) ?? model.series[0])
  return (
    model && {
      ...model,
      chosen: chosen!,
      picking: { key: (row: Series) => row.name, strong: (row: Series) => row === chosen },
    }
  )
}

const NAME: Column<Series> = { title: 'Series', value: ({ name }) => name }

export async function loadings(ask: Ask, chosen: Chosen): Made {
  const model = await modelOf(ask, chosen)
  if (!model) return undefined
  return table(
    {
      title: `Loadings, ${model.quarters[0]} to ${model.quarters.at(-1)}`,
      note: `The VAR’s largest root is ${decimal(model.largestRoot, 3)}, and a shock to the cycle has a standard deviation of ${decimal(model.shockSd, 3)}.`,
    },
    model.series,
    [
      NAME,
      ...model.factors.map((name, j) => ({
        title: ['Cycle', 'Inflation'][j] ?? name,
        hint: GLOSSARY.loading,
        value: (row: Series) => row.loadings[j],
      })),
      {
        title: 'Explained, %',
        hint: 'The share of the series’ variance that the factors fit',
        digits: 0,
        value: (row) => 100 * row.explained,
      },
      { title: 'Noise persistence', hint: GLOSSARY.persistence, value: (row) => row.persistence },
    ],
    model.picking,
  )
}

export async function factorFit(
  ask: Ask,
  { simulated, ...chosen }: Chosen & { simulated?: boolean },
): Made {
  const model = await modelOf(ask, chosen)
  if (!model) return undefined
  const series = model.chosen
  const line = (name: string, colour: Line['colour'], values: (number | null)[]) => ({
    ...{ name, colour, strong: colour === 'ink' },
    values: values.map((value) => (value === null ? null : series.mean + series.sd * value)),
  })
  return quarterFigure(ask, {
    title: simulated ? `${series.name}, real and simulated` : `${series.name} and the factors’ fit`,
    subtitle: 'As transformed for the model',
    note: simulated ? 'A simulation should look like the real series, not follow it.' : undefined,
    ...{ periods: model.quarters, legend: true, scale: true },
    lines: [
      line('Real', 'ink', series.real),
      ...(simulated
        ? series.simulated.map((values, i) => line(`Simulation ${i + 1}`, 'noise', values))
        : [line('Fitted', 'teal', series.fitted)]),
    ],
  })
}

export async function response(ask: Ask, { shock, ...chosen }: Chosen & { shock: string }): Made {
  const model = await modelOf(ask, chosen)
  const points = model?.chosen.responses[model.shocks.indexOf(shock)]
  if (!model || !points) return undefined
  const line = {
    name: 'Response',
    colour: (await classColours(ask))(shock),
    strong: true,
    ...banded(points, model.chosen.sd),
  }
  return chart(
    {
      title: `${model.chosen.name} after a unit ${shock} shock`,
      subtitle: `The median rotation, and the range of all ${count(model.rotations)} admissible ones`,
    },
    { type: 'numbered', axis: 'Quarters after', xs: [...points.keys()], lines: [line] },
  )
}

export async function varianceShares(ask: Ask, chosen: Chosen): Made {
  const model = await modelOf(ask, chosen)
  if (!model) return undefined
  return table(
    {
      title: `What makes ${model.chosen.name} hard to forecast`,
      note: 'Shares of the forecast error’s variance, under the median rotation.',
    },
    [...model.horizons.keys()],
    [
      { title: 'Quarters ahead', digits: 0, value: (h) => model.horizons[h] },
      ...[...model.shocks, 'noise'].map((name, j) => ({
        title: `${capitalised(name)}, %`,
        digits: 0,
        value: (h: number) => 100 * model.chosen.variance[h][j],
      })),
    ],
  )
}

export async function history(ask: Ask): Made {
  const [model, colourOf] = [await ask('factorModel'), await classColours(ask)]
  if (!model) return undefined
  return quarterFigure(ask, {
    title: 'Historical decomposition',
    subtitle: 'Each shock’s part of GDP growth, in points',
    note: 'With hindsight. The bands span the admissible rotations.',
    ...{ periods: model.quarters, legend: true },
    lines: model.shocks.map((name, j) => ({
      ...{ name: capitalised(name), colour: colourOf(name), strong: true },
      ...banded(
        model.history.map(({ split }) => split?.shocks[j]),
        model.series[0].sd,
      ),
    })),
  })
}

const MOMENTS = [
  ['sd', 'Std. dev.'],
  ['persistence', 'Persistence'],
  ['withGdp', 'With GDP'],
] as const

export async function likeness(ask: Ask, chosen: Chosen): Made {
  const model = await modelOf(ask, chosen)
  const columns = MOMENTS.flatMap(([key, title]): Column<Series>[] => [
    { title, value: (row) => row.likeness[key].real },
    {
      title: 'Simulated',
      muted: true,
      value: (row) =>
        `${decimal(row.likeness[key].low, 2)} to ${decimal(row.likeness[key].high, 2)}`,
    },
  ])
  const captions = {
    title: 'Real and simulated series',
    note: 'Standardised. The ranges hold 90% of simulated samples of the same length.',
  }
  return model && table(captions, model.series, [NAME, ...columns], model.picking)
}
