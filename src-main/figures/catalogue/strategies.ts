import type { ModelName, Nowcaster, Result, Strategy, TestResult } from '../../api/types'
import type { Line } from '../figure'
import type { Colour } from '../palette'

// What each forecaster is called, and its colour in every chart.

export const NOWCASTERS: Record<Nowcaster, { title: string; colour: Colour }> = {
  headline: { title: 'Headline', colour: 'teal' },
  greedy: { title: 'Greedy', colour: 'rose' },
  rl: { title: 'Policy', colour: 'brown' },
  dailyAverage: { title: 'Daily average', colour: 'rose' },
  newsOnly: { title: 'Headline, news only', colour: 'brown' },
  placebo: { title: 'Generic text', colour: 'noise' },
  dfm: { title: 'Factor model', colour: 'violet' },
  carryOver: { title: 'Carry-over', colour: 'olive' },
  tone: { title: 'Word-list tone', colour: 'noise' },
}

export type Forecasts = NonNullable<Result<'forecasts'>>

export const MODELS: Record<Strategy, { title: string; colour: Colour }> = {
  ha: { title: 'Hist. average', colour: 'noise' },
  ar: { title: 'AR', colour: 'brown' },
  lasso: { title: 'Lasso', colour: 'teal' },
  enet: { title: 'Elastic Net', colour: 'violet' },
  forest: { title: 'Random forest', colour: 'olive' },
  mean: { title: 'Mean', colour: 'rose' },
  median: { title: 'Median', colour: 'muted' },
  dmsfe1: { title: 'DMSFE(1)', colour: 'muted' },
  dmsfe09: { title: 'DMSFE(0.9)', colour: 'muted' },
  bic: { title: 'BIC', colour: 'muted' },
  ols: { title: 'OLS', colour: 'muted' },
  cols: { title: 'Constr. OLS', colour: 'muted' },
  nas: { title: 'NAS', colour: 'ink' },
  'buy-and-hold': { title: 'Buy and hold', colour: 'brown' },
}

export const BASE_MODELS = ['lasso', 'enet', 'forest'] as const
export const COMBINATIONS: ModelName[] = [
  'mean',
  'median',
  'dmsfe1',
  'dmsfe09',
  'bic',
  'ols',
  'cols',
  'nas',
]

export function lineOf(model: Strategy, values: Line['values']): Line {
  return {
    name: MODELS[model].title,
    colour: MODELS[model].colour,
    values,
    strong: model === 'nas',
  }
}

export const inPercent = (share: number | null | undefined) =>
  typeof share === 'number' ? 100 * share : null

export function stars(test?: TestResult): string {
  return test ? '*'.repeat([0.1, 0.05, 0.01].filter((level) => test.p < level).length) : ''
}

/** `stock_market` as a person reads it. */
export const predictorTitle = (name: string) => name.replaceAll('_', ' ')
