import type { CurvePoint } from '../../api/types'
import type { ChartFigure } from '../figure'
import { capitalised } from '../format'
import { GLOSSARY } from '../glossary'
import { SPARE_COLOURS } from '../palette'
import { banded, chart, classColours, quarterFigure, table, type Ask, type Made } from './make'
import { cardRows } from './model-card'

export const STAGES = ['encoder', 'layers', 'joint'] as const
const TITLES: Record<CurvePoint['stage'], string> = {
  encoder: 'First stage: the encoder',
  layers: 'Second: the other layers',
  joint: 'Third: all together',
}

/** The window also draws it while training goes on. */
export function lossFigure(curve: CurvePoint[], stage: CurvePoint['stage']): ChartFigure {
  const points = curve.filter((point) => point.stage === stage)
  return chart(
    {
      title: TITLES[stage],
      subtitle: `Loss on ${stage === 'encoder' ? 'articles' : 'simulations'}`,
    },
    {
      ...{ type: 'numbered', axis: 'Step', legend: true, xs: points.map(({ step }) => step) },
      lines: [
        { name: 'Training', colour: 'noise', values: points.map(({ training }) => training) },
        {
          name: 'Validation',
          colour: 'ink',
          strong: true,
          values: points.map(({ validation }) => validation),
        },
      ],
    },
  )
}

export async function losses(ask: Ask, { stage }: Pick<CurvePoint, 'stage'>): Made {
  const curve = (await ask('training'))?.curve
  return curve?.some((point) => point.stage === stage) ? lossFigure(curve, stage) : undefined
}

export async function validation(ask: Ask): Made {
  const training = await ask('training')
  if (!training) return undefined
  const { seen, unseen } = training.validation
  type Row = { title: string; read(scores: typeof seen): number; filter?: number }
  const rows: Row[] = [
    { title: 'Cycle, RMSE', read: ({ network }) => network.cycle, filter: seen.filter.cycle },
    ...training.classes.slice(0, -1).map((name, c): Row => ({
      title: `${capitalised(name)}, RMSE`,
      read: ({ network }) => network.components[c],
      filter: seen.filter.components[c],
    })),
    { title: 'Sentiment, RMSE', read: ({ sentimentRmse }) => sentimentRmse },
    { title: 'Class, accuracy', read: ({ accuracy }) => accuracy },
    ...training.subclasses.map((name, c): Row => ({
      title: `F1, ${name}`,
      read: ({ f1 }) => f1[c],
    })),
  ]
  const note =
    'Scored on each economy’s last quarter, beside the factor model’s own forecast of it without news.'
  return table({ title: 'Validation on simulated economies', note }, rows, [
    {
      title: 'Score',
      hint: `${GLOSSARY.rmse} F1: ${GLOSSARY.f1.toLowerCase()}`,
      value: (row) => row.title,
    },
    { title: 'Seen texts', hint: GLOSSARY.seen, digits: 3, value: (row) => row.read(seen) },
    { title: 'Unseen texts', hint: GLOSSARY.unseen, digits: 3, value: (row) => row.read(unseen) },
    { title: 'Factor model', digits: 3, value: (row) => row.filter },
  ])
}

export async function modelCards(ask: Ask, { all = false }: { all?: boolean }): Made {
  const models = await ask('models')
  if (models.length === 0) return undefined
  const rows = cardRows(models, all)
  return table({ title: 'Trained models' }, rows, [
    { title: 'Model', value: ({ title }) => title },
    ...models.map(({ name }, i) => ({
      title: name,
      value: ({ cells }: (typeof rows)[number]) => cells[i],
    })),
  ])
}

export async function modelCycles(ask: Ask): Made {
  const narrated = (await ask('models')).filter(({ cycle }) => cycle)
  if (narrated.length < 2) return undefined
  const periods = [...new Set(narrated.flatMap(({ cycle }) => Object.keys(cycle!)))].sort()
  return quarterFigure(ask, {
    title: 'The cycle by each model',
    subtitle: 'Real time, in points from mean growth',
    note: 'A model is drawn once it has narrated.',
    ...{ periods, legend: true },
    lines: narrated.map(({ name, cycle, isActive }, i) => ({
      ...{ name, strong: isActive, values: periods.map((quarter) => cycle![quarter]) },
      colour: isActive ? 'ink' : SPARE_COLOURS[i % SPARE_COLOURS.length],
    })),
  })
}

export async function seedBand(ask: Ask, { part }: { part: string }): Made {
  const bands = await ask('seedBands')
  const index = bands?.parts.indexOf(part) ?? -1
  if (!bands || index < 0) return undefined
  const colour = index ? (await classColours(ask))(part) : 'ink'
  return quarterFigure(ask, {
    title: `${capitalised(part)} over ${bands.seeds.length} seeds`,
    subtitle: `Real-time points by seed ${bands.seeds[0]}, and the range of all`,
    periods: bands.quarters.map(({ quarter }) => quarter),
    lines: [
      {
        name: capitalised(part),
        colour,
        ...banded(bands.quarters.map(({ parts }) => parts[index])),
      },
    ],
  })
}

export async function mixedCycle(ask: Ask): Made {
  const quarters = (await ask('mixed'))?.quarters
  if (!quarters) return undefined
  return quarterFigure(ask, {
    title: 'The cycle from monthly series',
    subtitle: 'Real time, in points from mean growth',
    note: 'The series are as revised today.',
    ...{ periods: quarters.map(({ quarter }) => quarter), legend: true },
    trainEnd: quarters.findLast(({ inSample }) => inSample)?.quarter,
    lines: [
      { name: 'GDP', colour: 'ink', values: quarters.map(({ gdp }) => gdp) },
      { name: 'Cycle', colour: 'teal', strong: true, values: quarters.map(({ cycle }) => cycle) },
    ],
  })
}

export async function mixedAttention(ask: Ask): Made {
  const heads = (await ask('mixed'))?.attention
  if (!heads) return undefined
  return chart(
    { title: 'Attention to the months', subtitle: 'Of the last quarter, on one held-out economy' },
    {
      ...{
        type: 'numbered',
        axis: 'Month of the window',
        legend: true,
        xs: heads[0].map((_, month) => month + 1),
      },
      lines: heads.map((values, head) => ({
        name: `Head ${head + 1}`,
        colour: SPARE_COLOURS[head],
        values,
      })),
    },
  )
}

export async function mixedValidation(ask: Ask): Made {
  const scores = (await ask('mixed'))?.validation
  const note =
    'In the simulations the true article’s tone gives the cycle away. Real articles do not, so these errors are too hopeful.'
  return (
    scores &&
    table({ title: 'Validation on simulated economies', note }, ['seen', 'unseen'] as const, [
      { title: 'Texts', value: capitalised },
      {
        title: 'Selection',
        hint: 'How often equation 19 picks the true article of ten',
        digits: 3,
        value: (texts) => scores[texts].accuracy,
      },
      { title: 'Sentiment RMSE', digits: 3, value: (texts) => scores[texts].sentimentRmse },
      { title: 'Cycle RMSE', digits: 3, value: (texts) => scores[texts].network.cycle },
      { title: 'Factor model', digits: 3, value: (texts) => scores[texts].filter.cycle },
    ])
  )
}
