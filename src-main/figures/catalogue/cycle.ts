import type { Narrative, RuleName } from '../../api/types'
import type { ChartFigure, CycleChart } from '../figure'
import { capitalised, count, decimal, joined, listed, signed, excerpt } from '../format'
import type { Colour } from '../palette'
import { atPeriod, chart, classColours, prose, quotes, table, type Ask, type Made } from './make'

export type Estimate = 'realTime' | 'smoothed'
export type Span = { from?: string; to?: string }
type AtQuarter = { quarter?: string; rule?: RuleName }

export const inSpan = <T extends { quarter: string }>(
  items: T[],
  { from = '', to = '9999' }: Span,
) => items.filter(({ quarter }) => quarter >= from && quarter <= to)

/** The window draws what-ifs with this too. */
export function cycleFigure(
  { quarters, classes, sources, gdpSeries, meanGrowth }: Narrative,
  estimate: Estimate,
  {
    recessions,
    colourOf,
    ...span
  }: Span & { recessions: string[]; colourOf(name: string): Colour },
): ChartFigure & { chart: CycleChart } {
  const drawn = inSpan(
    quarters.map(
      ({ quarter, gdp, inSample, projected, smoothed, stories: [story], ...one }, t) => ({
        ...{ quarter, inSample, projected },
        gdp: gdp === null ? null : gdp - meanGrowth,
        parts: classes.map((name) => (estimate === 'smoothed' ? smoothed : one.realTime)[name]),
        change: smoothed.cycle - quarters[Math.max(0, t - 1)].smoothed.cycle,
        recession: recessions.includes(quarter),
        story: story && { class: story.class, lead: story.lead, sentiment: story.sentiment },
      }),
    ),
    span,
  )
  const news = sources.length > 3 ? [`${sources.length} news sources`] : sources.filter(Boolean)
  return {
    kind: 'chart',
    title: `What drove growth, ${estimate === 'realTime' ? 'in real time' : 'with hindsight'}`,
    subtitle: `Eight-quarter GDP growth and its parts, in percentage points from the training mean of ${decimal(meanGrowth, 1)}%`,
    note: joined(
      `Sources: ${[...news, gdpSeries].join('; ')}.`,
      estimate === 'realTime' && 'Series are as revised today.',
      drawn.some(({ projected }) => projected) && 'Pale bars rest on projected series.',
    ),
    chart: {
      type: 'cycle',
      classes: classes.map((name) => ({ name, colour: colourOf(name) })),
      quarters: drawn,
    },
  }
}

export async function cycle(
  ask: Ask,
  {
    rule = 'greedy',
    estimate = 'realTime',
    ...span
  }: Span & { rule?: RuleName; estimate?: Estimate },
): Made {
  const narrative = await ask('narrative', rule)
  const drawing = {
    ...span,
    recessions: (await ask('recessions')).quarters,
    colourOf: await classColours(ask),
  }
  return narrative && cycleFigure(narrative, estimate, drawing)
}

async function quarterOf(ask: Ask, { quarter, rule = 'greedy' }: AtQuarter) {
  const narrative = await ask('narrative', rule)
  const one = atPeriod(narrative?.quarters, quarter)
  return (
    narrative &&
    one && {
      ...narrative,
      ...one,
      earlier: narrative.quarters.slice(0, narrative.quarters.indexOf(one)),
    }
  )
}

export async function splits(
  ask: Ask,
  { quarters = 1, ...at }: AtQuarter & { quarters?: number },
): Made {
  const now = await quarterOf(ask, at)
  if (!now) return undefined
  const rows = [...now.earlier, now].slice(-quarters)
  const points = { digits: 1, signed: true }
  return table(
    {
      title: quarters > 1 ? 'The real-time split by quarter' : `The split in ${now.quarter}`,
      subtitle: `Points of eight-quarter growth from the training mean of ${decimal(now.meanGrowth, 1)}%`,
      note: joined(
        'The cycle is the sum of the shocks’ parts. Real-time parts are estimated before the quarter’s GDP is known, and need not add up to it. Smoothing uses hindsight.',
        rows.some(({ projected }) => projected) && '* Rests on projected series.',
      ),
    },
    rows,
    [
      { title: 'Quarter', value: ({ quarter, projected }) => quarter + (projected ? '*' : '') },
      ...now.classes.toSpliced(-1, 0, 'cycle').map((name) => ({
        title: capitalised(name),
        ...points,
        value: (row: (typeof rows)[number]) => row.realTime[name],
      })),
      { title: 'Smoothed cycle', ...points, value: ({ smoothed }) => smoothed.cycle },
      { title: 'GDP', ...points, value: ({ gdp }) => (gdp === null ? null : gdp - now.meanGrowth) },
    ],
    { strong: (row) => quarters > 1 && row === now },
  )
}

export async function cycleProse(ask: Ask, at: AtQuarter): Made {
  const now = await quarterOf(ask, at)
  if (!now) return undefined
  const { quarter, realTime, margin, meanGrowth, classes, gdp } = now
  const before = now.earlier.at(-1)
  const parts = classes.slice(0, -1).map((name) => `${name} ${signed(realTime[name])}`)
  return prose(
    `The cycle in ${quarter}`,
    joined(
      `In ${quarter} the real-time cycle stood at ${signed(realTime.cycle)} points from mean eight-quarter growth of ${decimal(meanGrowth, 1)}%${before ? `, against ${signed(before.realTime.cycle)} in ${before.quarter}` : ''}.`,
      Math.abs(realTime.cycle) > margin
        ? `That is significantly ${realTime.cycle > 0 ? 'above' : 'below'} the mean: the 90% interval, which comes from simulations, is ±${decimal(margin, 1)}.`
        : `That is not significantly different from the mean: the 90% interval, which comes from simulations, is ±${decimal(margin, 1)}.`,
      `Its parts were ${listed(parts)}; noise, which is outside the cycle, was ${signed(realTime.noise)}.`,
      gdp === null
        ? 'GDP for the quarter is not yet in the data.'
        : `GDP grew ${decimal(gdp, 1)}% over the eight quarters.`,
      now.projected &&
        'The previous quarter’s GDP is not in the data either, so the series were projected.',
      now.inSample && 'The model was fitted on data that include this quarter.',
    ),
  )
}

export async function storyProse(ask: Ask, at: AtQuarter): Made {
  const now = await quarterOf(ask, at)
  if (!now) return undefined
  const { articles, stories } = now
  return prose(
    `The news of ${now.quarter}`,
    stories.length
      ? `The quarter has ${count(articles)} ${articles === 1 ? 'article' : 'articles'}, with a mean sentiment of ${signed(now.sentiment ?? 0, 2)} on a scale from −1 to +1. The model chose the following one to tell its story, and reads it as ${stories[0].class} with a sentiment of ${signed(stories[0].sentiment, 2)}.`
      : 'No article is dated in the quarter, so its split rests on the series alone.',
  )
}

export async function chosenStory(ask: Ask, at: AtQuarter): Made {
  const now = await quarterOf(ask, at)
  const story = now?.stories.at(0)
  const article = story && (await ask('article', { id: story.id, tone: 'sentiment' }))
  return (
    story &&
    quotes(`The story of ${now!.quarter}`, [
      { ...story, text: excerpt(article?.text ?? '', story.sentences) || story.lead },
    ])
  )
}

export async function quotation(ask: Ask, { id, text }: { id: string; text: string }): Made {
  const article = await ask('article', { id, tone: 'sentiment' })
  return article && quotes('Quotation', [{ ...article, text }])
}

async function spanStory(ask: Ask, span: Span) {
  const { from = span.to, to } = {
    ...span,
    to: span.to ?? (await ask('overview')).quarter?.quarter,
  }
  const story = to ? await ask('story', { from: from ?? to, to }) : undefined
  return story?.words.length
    ? { ...story, name: [...new Set([from ?? to, to])].join(' to ') }
    : undefined
}

export async function cloud(ask: Ask, { limit, ...span }: Span & { limit?: number }): Made {
  const story = await spanStory(ask, span)
  return (
    story &&
    chart(
      {
        title: `The words of ${story.name}`,
        subtitle: 'By the probability of the articles that use them, and by how new they are',
      },
      {
        type: 'cloud',
        words: story.words.slice(0, limit).map(({ word, weight }) => ({ word, weight })),
      },
    )
  )
}

export async function keySentences(
  ask: Ask,
  { others, ...span }: Span & { others?: boolean },
): Made {
  const story = await spanStory(ask, span)
  const chosen = others
    ? (await quarterOf(ask, { quarter: span.to }))?.stories.at(0)?.id
    : undefined
  const cited = []
  for (const { id, sentence } of story?.sentences ?? []) {
    const article = await ask('article', { id, tone: 'sentiment' })
    if (article && id !== chosen) cited.push({ ...article, text: sentence })
  }
  return story && cited.length ? quotes(`Key sentences of ${story.name}`, cited) : undefined
}

const PLOTTED = 20

/** Figure 6a. */
export async function candidates(
  ask: Ask,
  { quarter, rule = 'greedy' }: AtQuarter & { quarter: string },
): Made {
  const articles = await ask('quarterArticles', { quarter, rule, search: '', limit: PLOTTED })
  const points = articles.flatMap(({ split, probability }) =>
    split && probability !== null ? [[split.cycle, 100 * probability]] : [],
  )
  if (points.length < 2) return undefined
  return chart(
    { title: `The best ${points.length} of ${quarter}` },
    {
      type: 'scatter',
      points,
      x: { name: 'The cycle that each article implies', scale: true },
      y: { name: 'Probability, %' },
    },
  )
}
