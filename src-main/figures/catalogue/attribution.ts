import { deviation, mean } from 'd3-array'
import type { Result, RuleName } from '../../api/types'
import { capitalised, decimal, percent } from '../format'
import { SPARE_COLOURS, type Colour } from '../palette'
import { banded, chart, classColours, quarterFigure, table, type Ask, type Made } from './make'

// How sure the narration is, and how it compares with other measures of the cycle.

type Strength = Result<'strength'>[number]
export type Measure = 'decisiveness' | 'margin' | 'sharpness' | 'classes' | 'topics'

export async function strength(
  ask: Ask,
  { rule, measure }: { rule: RuleName; measure: Measure },
): Made {
  const narrative = await ask('narrative', rule)
  const rows = await ask('strength', measure === 'decisiveness' ? 'policy' : rule)
  if (!narrative || rows.length === 0) return undefined
  const { quarters, classes, topics } = narrative
  const periods = quarters.map(({ quarter }) => quarter)
  const byQuarter = new Map(rows.map((row) => [row.quarter, row]))
  const line = (name: string, colour: Colour, read: (row: Strength) => number | null) => ({
    name: capitalised(name),
    colour,
    values: periods.map((quarter) =>
      byQuarter.has(quarter) ? read(byQuarter.get(quarter)!) : null,
    ),
  })
  const single = (
    title: string,
    subtitle: string,
    read: (row: Strength) => number | null,
    note?: string,
  ) => quarterFigure(ask, { title, subtitle, note, periods, lines: [line(title, 'ink', read)] })

  if (measure === 'decisiveness')
    return single(
      'Decisiveness',
      'Of the policy: 0 if all articles are as likely, 1 if one is certain',
      (row) => row.decisiveness,
      'A quarter with one article, or none, has no choice to measure.',
    )
  if (measure === 'margin')
    return single(
      'RMSE margin',
      'How much better the chosen article fits GDP than the median one, %',
      ({ rmseMargin }) => rmseMargin && 100 * rmseMargin,
      'Fit is only one of the rewards, so the margin may be negative.',
    )
  if (measure === 'sharpness')
    return single(
      'Class sharpness',
      'How sure the network is of the chosen article’s class, from 0 to 1',
      (row) => row.classSharpness,
    )
  if (measure === 'topics') {
    const lines = topics.map((name, t) =>
      line(name, SPARE_COLOURS[t] ?? 'muted', (row) => 100 * row.topicShares[t]),
    )
    const captions = {
      title: 'Topic shares',
      subtitle: 'Of each quarter’s articles, %. Noise has no topic.',
    }
    return topics.length
      ? quarterFigure(ask, { ...captions, periods, lines, digits: 1, legend: true })
      : undefined
  }
  const colourOf = await classColours(ask)
  const chosen = quarters.flatMap(({ stories }) => stories.at(0)?.class ?? [])
  const shares = classes.map(
    (name) => `${name} ${percent(chosen.filter((one) => one === name).length / chosen.length)}`,
  )
  return quarterFigure(ask, {
    title: 'Class shares',
    subtitle: 'Of each quarter’s articles, as the network reads them, %',
    note: `The chosen articles are ${shares.join(', ')}.`,
    ...{ periods, digits: 0, shares: true },
    lines: classes.map((name, c) => line(name, colourOf(name), (row) => 100 * row.classShares[c])),
  })
}

export async function comparison(
  ask: Ask,
  { rule, against }: { rule: RuleName; against: 'filters' | 'smoothed' | 'sentiment' },
): Made {
  const compared = await ask('comparisons', rule)
  if (!compared) return undefined
  const { rows, correlations } = compared
  const line = (
    name: string,
    colour: Colour,
    key: Exclude<keyof (typeof rows)[number], 'quarter'>,
  ) => {
    const values = rows.map((row) => row[key])
    const [centre, sd] = against === 'sentiment' ? [mean(values)!, deviation(values) || 1] : [0, 1]
    return {
      name,
      colour,
      strong: colour === 'ink',
      values: values.map((value) => (value === null ? null : (value - centre) / sd)),
    }
  }
  const r = (key: keyof typeof correlations) =>
    correlations[key] === null ? 'undefined' : decimal(correlations[key], 2)
  const { lines, ...captions } = {
    filters: {
      title: 'The cycle and three filters of GDP',
      subtitle:
        'Points of eight-quarter growth from its mean; for the two-sided filters, per cent of trend GDP',
      note: `Correlations with the cycle: ${r('difference')}, ${r('hodrickPrescott')} and ${r('baxterKing')}. The last two filters use hindsight.`,
      lines: [
        line('Eight-quarter difference', 'teal', 'difference'),
        line('Hodrick-Prescott', 'violet', 'hodrickPrescott'),
        line('Baxter-King', 'olive', 'baxterKing'),
      ],
    },
    smoothed: {
      title: 'Real time and smoothed',
      subtitle: 'The cycle, in points',
      note: `Their correlation is ${r('smoothed')}. Smoothing uses hindsight.`,
      lines: [line('Smoothed', 'rose', 'smoothed')],
    },
    sentiment: {
      title: 'Sentiment and the cycle',
      subtitle: 'Standard deviations from each one’s mean',
      note: `Mean sentiment correlates ${r('sentiment')} with the cycle.`,
      lines: [
        line('Mean sentiment', 'teal', 'sentiment'),
        line('Chosen article', 'noise', 'articleSentiment'),
      ],
    },
  }[against]
  const periods = rows.map(({ quarter }) => quarter)
  return quarterFigure(ask, {
    ...captions,
    periods,
    legend: true,
    lines: [line('Real-time cycle', 'ink', 'cycle'), ...lines],
  })
}

export async function bounds(ask: Ask, { rule, shock }: { rule: RuleName; shock: string }): Made {
  const compared = await ask('comparisons', rule)
  const found = compared?.shocks.find(({ name }) => name === shock)
  if (!compared || !found) return undefined
  return quarterFigure(ask, {
    title: `${capitalised(shock)} and the factor model’s bounds`,
    subtitle: 'Real-time points, demeaned, and the range of all admissible rotations',
    note: `${percent(found.inside)} of quarters are inside. The bounds are fitted on the whole sample, with hindsight.`,
    periods: compared.rows.map(({ quarter }) => quarter),
    lines: [
      {
        name: capitalised(shock),
        colour: (await classColours(ask))(shock),
        strong: true,
        ...banded(found.path),
      },
    ],
  })
}

export async function learning(ask: Ask): Made {
  const { policy } = await ask('learning')
  if (!policy) return undefined
  const values = policy.curve.map(({ reward }) => reward)
  return chart(
    {
      title: 'Learning',
      subtitle: `Mean expected reward on the training quarters’ slates. The parameters of step ${policy.bestStep} are kept.`,
    },
    {
      type: 'numbered',
      axis: 'Step',
      xs: policy.curve.map(({ step }) => step),
      lines: [{ name: 'Expected reward', colour: 'ink', values }],
    },
  )
}

const VERSIONS = { full: 'All terms', rmse: 'Fit alone', 'rmse-prior': 'Fit and priors' }

export async function rewardVersions(ask: Ask): Made {
  const { versions } = await ask('learning')
  return (
    versions &&
    table({ title: 'Reward versions against the greedy rule' }, versions, [
      { title: 'Rewards', value: ({ preset }) => VERSIONS[preset] },
      {
        title: 'Same class',
        hint: 'The share of quarters in which its article has the class of the greedy rule’s',
        value: (row) => row.sameClass,
      },
      { title: 'Same article', value: (row) => row.sameArticle },
      { title: 'Cycle correlation', value: (row) => row.cycleCorrelation },
      {
        title: 'RMSE',
        hint: 'Of eight-quarter growth after the training sample, in points',
        value: (row) => row.rmse,
      },
    ])
  )
}
