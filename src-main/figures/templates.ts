import type { FigureArgs, FigureName } from './catalogue/index'
import type { Ask } from './catalogue/make'
import type { Origin } from './figure'
import { longMonth } from './format'

export const TEMPLATES = ['note', 'audit', 'tear-sheet', 'methods', 'all'] as const
export type TemplateName = (typeof TEMPLATES)[number]

/** A section is left out if the project has none of its figures. */
export interface Outline {
  title: string
  sections: { heading?: string; figures: Origin[] }[]
}

export interface Subject {
  quarter?: string
  audit?: string
}

const figure = <N extends FigureName>(name: N, args?: FigureArgs<N>): Origin => ({
  name,
  args: args as object,
})

const CHARTED_YEARS = 10

async function note(ask: Ask, { quarter }: Subject): Promise<Outline> {
  const quarters = (await ask('narrative', 'greedy'))?.quarters.map((one) => one.quarter)
  if (!quarters)
    throw new Error('There is no narration to write about. Run the narrate step first.')
  const to = quarter?.toUpperCase() ?? quarters.at(-1)!
  if (!quarters.includes(to))
    throw new Error(
      `${to} is not narrated. Name a quarter from ${quarters[0]} to ${quarters.at(-1)}.`,
    )
  const at = { quarter: to }
  return {
    title: `The business cycle in ${to}`,
    sections: [
      { figures: [figure('outlook', at)] },
      {
        heading: 'The quarter',
        figures: [
          figure('cycleProse', at),

          figure('cycle', { from: `${parseInt(to) - CHARTED_YEARS}Q1`, to }),
          figure('splits', { ...at, quarters: 5 }),
        ],
      },
      {
        heading: 'What the news was about',
        figures: [
          figure('storyProse', at),
          figure('chosenStory', at),
          figure('cloud', { to, limit: 40 }),
          figure('keySentences', { to, others: true }),
        ],
      },
      {
        heading: 'Growth',
        figures: [
          figure('nowcastProse', at),
          figure('nowcastChart', { to, last: 16 }),
          figure('nowcastScores', { to }),
        ],
      },
    ],
  }
}

async function audit(ask: Ask, { audit: name }: Subject): Promise<Outline> {
  const answered = (await ask('audits')).filter((one) => one.answered > one.disputed)
  const found = answered.findLast((one) => !name || one.name.toLowerCase() === name.toLowerCase())
  if (!found)
    throw new Error(
      `There is no audit ${name ? `named ${name} ` : ''}with answers. Draw one and label it first.`,
    )
  const [sampled, reweighted] = (['sampled', 'reweighted'] as const).map((weighting) => ({
    audit: found.name,
    weighting,
  }))
  return {
    title: `Label audit: ${found.name}`,
    sections: [
      { heading: 'Findings', figures: [figure('auditProse', sampled)] },
      {
        heading: 'The sample',
        figures: [
          figure('auditScores', sampled),
          figure('confusion', sampled),
          figure('auditClasses', sampled),
        ],
      },
      {
        heading: 'The corpus',
        figures: [figure('auditScores', reweighted), figure('auditClasses', reweighted)],
      },
      {
        heading: 'The auditors',
        figures: [figure('agreement', sampled), figure('tones', sampled)],
      },
    ],
  }
}

async function tearSheet(ask: Ask): Promise<Outline> {
  const month = (await ask('forecasts'))?.months.at(-1)?.month
  if (!month)
    throw new Error('There are no forecasts to write about. Run the portfolio step first.')
  return {
    title: `Portfolio tear sheet, ${longMonth(month)}`,
    sections: [
      {
        heading: 'The position',
        figures: [figure('liveMonth'), figure('holdingProse'), figure('contributions')],
      },
      {
        heading: 'The record',
        figures: [
          figure('recordProse'),
          ...(['wealth', 'weight', 'drawdown'] as const).map((show) =>
            figure('backtest', { show }),
          ),
          figure('performance'),
          figure('monthlyReturns', { years: 10 }),
        ],
      },
      { heading: 'The forecasts', figures: [figure('forecastScores'), figure('placebo')] },
    ],
  }
}

const methods = (): Promise<Outline> =>
  Promise.resolve({
    title: 'Methods appendix',
    sections: [
      { heading: 'Data', figures: [figure('dataProse'), figure('sources', { limit: 12 })] },
      {
        heading: 'The business cycle’s method',
        figures: [figure('narraterProse'), figure('loadings'), figure('validation')],
      },
      { heading: 'The equity premium’s method', figures: [figure('premiumProse')] },
      { heading: 'Settings', figures: [figure('changedSettings')] },
    ],
  })

/** What a template holds for this project. `all` joins those that it has results for. */
export async function outlineOf(ask: Ask, name: TemplateName, subject: Subject): Promise<Outline> {
  if (name !== 'all') return { note, audit, 'tear-sheet': tearSheet, methods }[name](ask, subject)
  const has = {
    note: subject.quarter ?? (await ask('narrative', 'greedy')),
    'tear-sheet': await ask('forecasts'),
    audit: subject.audit ?? (await ask('audits')).some((one) => one.answered > one.disputed),
  }
  const names = (Object.keys(has) as (keyof typeof has)[]).filter((one) => has[one])
  if (names.length === 0) throw new Error('There are no results to write about. Use "run" first.')
  const parts = []
  for (const one of [...names, 'methods' as const]) parts.push(await outlineOf(ask, one, subject))
  return { title: parts[0].title, sections: parts.flatMap(({ sections }) => sections) }
}
