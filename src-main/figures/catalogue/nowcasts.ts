import type { Nowcaster, Result } from '../../api/types'
import type { KeyFigures, Line } from '../figure'
import { decimal, joined, longMonth, percent, pValue, signed } from '../format'
import { GLOSSARY } from '../glossary'
import { inSpan, type Span } from './cycle'
import {
  around,
  atPeriod,
  banded,
  chart,
  prose,
  quarterFigure,
  SIGNIFICANT,
  table,
  type Ask,
  type Column,
  type Made,
} from './make'
import { NOWCASTERS } from './strategies'

type Race = Span & { model?: Nowcaster; rival?: Nowcaster }
type Score = NonNullable<Result<'nowcastAccuracy'>>['scores'][number]

const lineOf = (model: Nowcaster, values: Line['values'] = []): Line => ({
  name: NOWCASTERS[model].title,
  colour: NOWCASTERS[model].colour,
  values,
})

/** The headline nowcast always stands beside the factor model and the carry-over. */
export async function nowcastChart(
  ask: Ask,
  { model = 'headline', last = Infinity, ...span }: Race & { last?: number },
): Made {
  const quarters = inSpan((await ask('nowcasts'))?.quarters ?? [], span).slice(-last)
  if (quarters.length === 0) return undefined
  const others = [...new Set<Nowcaster>(['dfm', 'carryOver', model])].filter(
    (one) => one !== 'headline',
  )
  return quarterFigure(ask, {
    title: 'Nowcasts of growth',
    subtitle: 'Eight-quarter GDP growth, %, with the headline’s 90% interval',
    note: 'The series are as revised today.',
    ...{ periods: quarters.map(({ quarter }) => quarter), legend: true, scale: true },
    lines: [
      { name: 'GDP', colour: 'ink', strong: true, values: quarters.map(({ actual }) => actual) },
      {
        ...lineOf('headline'),
        strong: true,
        ...banded(quarters.map(({ values, margin }) => around(values.headline, margin))),
      },
      ...others.map((one) =>
        lineOf(
          one,
          quarters.map(({ values }) => values[one]),
        ),
      ),
    ],
  })
}

/** By default, over the quarters after the training sample. */
async function accuracyOf(
  ask: Ask,
  { from, to = '2100Q4', model = 'greedy', rival = 'dfm' }: Race,
) {
  const nowcasts = await ask('nowcasts')
  const start = from ?? nowcasts?.quarters.find(({ inSample }) => !inSample)?.quarter
  const accuracy = start
    ? await ask('nowcastAccuracy', { from: start, to, model, rival })
    : undefined
  return (
    nowcasts &&
    accuracy && {
      ...nowcasts,
      ...accuracy,
      span: `${accuracy.quarters[0]} to ${accuracy.quarters.at(-1)}`,
    }
  )
}

const test = (title: string, key: 'againstDfm' | 'againstCarryOver'): Column<Score>[] => [
  { title, hint: GLOSSARY.nowcastTest, value: (row) => row[key]?.statistic },
  { title: 'p', muted: true, digits: 3, value: (row) => row[key]?.p },
]

export async function nowcastScores(ask: Ask, race: Race): Made {
  const found = await accuracyOf(ask, race)
  if (!found) return undefined
  const { quarters, scores, monthly, lexicon, span, hasHindsight } = found
  return table(
    {
      title: `Accuracy over ${quarters.length} quarters`,
      subtitle: `${span}. RMSE in points, and Diebold-Mariano statistics, negative where the model is better`,
      note: joined(
        `The carry-over is the seven known quarters plus mean growth; the headline forecasts the eighth from the news${monthly.length ? ` and ${monthly.length} monthly series` : ''}.`,
        scores[0].coverage !== null &&
          `Its interval held ${percent(scores[0].coverage)} of outcomes.`,
        hasHindsight && 'The network and the factor model were fitted on some of these quarters.',
        `Word list: ${lexicon}.`,
      ),
    },
    scores.filter(({ model }) => model !== 'newsOnly' || monthly.length),
    [
      { title: 'Model', value: ({ model }) => NOWCASTERS[model].title },
      {
        title: 'RMSE',
        hint: 'Root mean squared error, in points of eight-quarter growth',
        value: (row) => row.rmse,
      },
      ...test('Against the factor model', 'againstDfm'),
      ...test('Against the carry-over', 'againstCarryOver'),
    ],
    { strong: ({ model }) => model === 'headline' },
  )
}

export async function nowcastRace(ask: Ask, race: Required<Race>): Made {
  const found = await accuracyOf(ask, race)
  return (
    found &&
    quarterFigure(ask, {
      title: `${NOWCASTERS[race.model].title} against ${NOWCASTERS[race.rival].title.toLowerCase()}`,
      subtitle: 'Cumulative squared error less the rival’s, with a 95% band. Falling is better.',
      note: 'The band is Diebold and Mariano’s, with Newey-West errors.',
      periods: found.quarters,
      lines: [
        {
          ...lineOf(race.model),
          strong: true,
          ...banded(found.path.map(({ value, margin }) => around(value, margin))),
        },
      ],
    })
  )
}

export async function nowcastDays(ask: Ask, race: Race): Made {
  const days = (await accuracyOf(ask, race))?.byDay
  if (!days) return undefined
  const early = days.filter(({ beforeRelease }) => beforeRelease).length
  return chart(
    {
      title: 'Accuracy by day of the quarter',
      subtitle: 'RMSE with the news up to each day, in points',
      note: 'On the shaded days the last quarter’s data, which every model reads, had not been published.',
    },
    {
      ...{ type: 'numbered', axis: 'Day of the quarter', xs: days.map(({ day }) => day) },
      lines: (['headline', 'dailyAverage', 'dfm', 'carryOver'] as const).map((name) =>
        lineOf(
          name,
          days.map((day) => day[name]),
        ),
      ),
      shaded: early ? { from: 1, to: early + 1, name: 'Data not yet out' } : undefined,
    },
  )
}

export async function nowcastProse(ask: Ask, { quarter }: { quarter?: string }): Made {
  const now = atPeriod((await ask('nowcasts'))?.quarters, quarter)
  if (!now) return undefined
  const record = await accuracyOf(ask, { to: now.quarter })
  const scoreOf = (name: Nowcaster) => record!.scores.find(({ model }) => model === name)!
  function against(title: string, rival: Nowcaster, key: 'againstDfm' | 'againstCarryOver') {
    const result = scoreOf('headline')[key]
    const finding = !result
      ? 'the difference cannot be tested'
      : `the headline is ${result.p < SIGNIFICANT ? '' : 'not '}significantly ${result.statistic < 0 ? 'better' : 'worse'} (${pValue(result.p)})`
    return `${title} was ${decimal(scoreOf(rival).rmse, 2)}, and ${finding}.`
  }
  return prose(
    `The nowcast for ${now.quarter}`,
    joined(
      `The headline nowcast of growth over the eight quarters to ${now.quarter} is ${decimal(now.values.headline, 1)}%${now.margin === null ? '' : `, with a 90% interval of ±${decimal(now.margin, 1)}`}.`,
      `The factor model gives ${decimal(now.values.dfm, 1)}% and the carry-over ${decimal(now.values.carryOver, 1)}%.`,
      now.unknown > 1 &&
        `GDP is missing for ${now.unknown - 1} of the seven earlier quarters, which are forecast too.`,
    ),
    record
      ? joined(
          `Over the ${record.quarters.length} quarters since the training sample, ${record.span}, the headline’s root mean squared error was ${decimal(scoreOf('headline').rmse, 2)} points.`,
          against('The factor model’s', 'dfm', 'againstDfm'),
          against('The carry-over’s', 'carryOver', 'againstCarryOver'),
        )
      : now.inSample
        ? 'The quarter is in the training sample, so the factor model’s figure has hindsight.'
        : 'The nowcasts have no record after the training sample yet.',
  )
}

export async function outlook(
  ask: Ask,
  { quarter, withHolding }: { quarter?: string; withHolding?: boolean },
): Made {
  const narrative = await ask('narrative', 'greedy')
  const now = atPeriod(narrative?.quarters, quarter)
  const nowcast = now && atPeriod((await ask('nowcasts'))?.quarters, now.quarter)
  const holding = withHolding ? (await ask('issuedForecasts')).at(-1) : undefined
  const items: KeyFigures['items'] = []
  if (nowcast) {
    const { values, margin, actual, unknown } = nowcast
    items.push({
      key: 'nowcast',
      label: `Nowcast of eight-quarter growth, ${nowcast.quarter}`,
      value: `${decimal(values.headline, 1)}%`,
      detail: joined(
        margin !== null && `±${decimal(margin, 1)} at 90%.`,
        `Factor model ${decimal(values.dfm, 1)}%, carry-over ${decimal(values.carryOver, 1)}%${actual === null ? '' : `; GDP ${decimal(actual, 1)}%`}.`,
        unknown > 1 && `GDP is missing for ${unknown - 1} of the earlier quarters.`,
      ),
    })
  }
  if (now) {
    items.push({
      key: 'story',
      label: `The cycle in ${now.quarter}${now.projected ? ', on projected series' : ''}`,
      value: signed(now.realTime.cycle),
      detail: `±${decimal(now.margin, 1)} points from mean growth. By part: ${narrative!.classes.map((name) => `${name} ${signed(now.realTime[name])}`).join(', ')}.`,
    })
  }
  if (holding) {
    items.push({
      key: 'holding',
      label: `Equity weight, ${longMonth(holding.month)}`,
      value: percent(holding.weight),
      detail: `On a forecast premium of ${signed(100 * holding.forecast, 2)}% for the month.`,
    })
  }
  return items.length ? { kind: 'numbers', title: 'Key figures', items } : undefined
}
