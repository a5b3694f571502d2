import type { ModelName } from '../../api/types'
import type { ChartFigure } from '../figure'
import { capitalised, decimal, joined, pValue } from '../format'
import { GLOSSARY } from '../glossary'
import {
  chart,
  SIGNIFICANT,
  table,
  timeFigure,
  type Ask,
  type Column,
  type Made,
  type Timed,
} from './make'
import {
  BASE_MODELS,
  COMBINATIONS,
  inPercent,
  lineOf,
  MODELS,
  predictorTitle,
  stars,
  type Forecasts,
} from './strategies'

type Score = Forecasts['evaluation']['scores'][number]
type Calendar = { month: string; recession?: boolean | null }[]

/** Over the forecast months, unless it is given others. */
export function monthFigure(
  forecasts: Forecasts,
  spec: Omit<Timed, 'periods'>,
  months: Calendar = forecasts.months,
): ChartFigure {
  const lastHindsight = forecasts.months.findLast(({ hindsight }) => hindsight)?.month
  return timeFigure({
    ...spec,
    periods: months.map(({ month }) => month),
    recessions: months.filter(({ recession }) => recession).map(({ month }) => month),
    note: joined(
      `Sources: ${forecasts.marketSeries}; ${forecasts.description}.`,
      lastHindsight && `NAS is tuned with hindsight to ${lastHindsight}.`,
    ),
  })
}

/** Nothing, unless there are forecasts from predictors. */
async function withPredictors(ask: Ask) {
  const forecasts = await ask('forecasts')
  return forecasts?.source === 'none' ? undefined : forecasts
}

export async function premiumChart(ask: Ask, { parts }: { parts?: boolean }): Made {
  const forecasts = await (parts ? withPredictors(ask) : ask('forecasts'))
  if (!forecasts) return undefined
  const models: readonly ModelName[] = parts
    ? BASE_MODELS
    : ['ha', forecasts.source === 'none' ? 'ar' : 'nas']
  return monthFigure(forecasts, {
    title: parts ? 'The three forecasts that NAS combines' : 'The forecast premium',
    subtitle: 'Excess return, per cent a month',
    lines: models.map((model) =>
      lineOf(
        model,
        forecasts.months.map((one) => inPercent(one.forecasts[model])),
      ),
    ),
  })
}

export const SAMPLES: Record<Score['sample'], string> = {
  full: 'Full sample',
  'post-validation': 'Post-validation',
  expansion: 'Expansions',
  recession: 'Recessions',
}
const STARS = '*, ** and *** mark significance at 10%, 5% and 1%.'

export const scoreOf = (
  { evaluation }: Forecasts,
  model: ModelName,
  benchmark = 'ha',
  sample = 'full',
) =>
  evaluation.scores.find(
    (one) => one.model === model && one.benchmark === benchmark && one.sample === sample,
  )

export async function forecastScores(
  ask: Ask,
  { sample = 'full' }: { sample?: Score['sample'] },
): Made {
  const forecasts = await ask('forecasts')
  if (!forecasts) return undefined
  const against = (benchmark: string): Column<ModelName>[] => {
    const score = (model: ModelName) => scoreOf(forecasts, model, benchmark, sample)
    return [
      {
        title: `R² against ${benchmark.toUpperCase()}, %`,
        hint: GLOSSARY.r2,
        value: (model) => inPercent(score(model)?.r2),
      },
      {
        title: `Clark-West, ${benchmark.toUpperCase()}`,
        hint: GLOSSARY.clarkWest,
        value: (model) => score(model)?.clarkWest?.statistic,
        mark: (model) => stars(score(model)?.clarkWest),
      },
    ]
  }
  const note = joined(
    `${SAMPLES[sample]}: ${scoreOf(forecasts, 'ar', 'ha', sample)?.months} months. HA is the historical average, and AR an autoregression. A dash marks a test of identical forecasts, which is undefined.`,
    STARS,
    forecasts.months[0].hindsight &&
      'NAS is tuned with hindsight, except in the post-validation sample.',
  )
  return table(
    { title: 'Forecast accuracy', note },
    forecasts.evaluation.paths.map(({ model }) => model),
    [{ title: 'Model', value: (model) => MODELS[model].title }, ...against('ha'), ...against('ar')],
    { strong: (model) => model === 'nas' },
  )
}

export async function forecastGains(
  ask: Ask,
  { combinations, rolling }: { combinations?: boolean; rolling?: boolean },
): Made {
  const forecasts = await ask('forecasts')
  if (!forecasts) return undefined
  // Unconstrained OLS can miss by so much that every other line would lie flat.
  const shown: ModelName[] = combinations
    ? COMBINATIONS.filter((model) => model !== 'ols')
    : ['ar', ...BASE_MODELS, 'nas']
  const paths = forecasts.evaluation.paths.filter(({ model }) => shown.includes(model))
  return monthFigure(forecasts, {
    title: rolling ? 'Accuracy over the last five years' : 'When the gains were made',
    subtitle: rolling
      ? 'R² against the historical average over 60 months, per cent'
      : 'Squared errors saved against the historical average, cumulated, in squared percentage points',
    lines: paths.map((path) =>
      lineOf(
        path.model,
        rolling ? path.rolling.map(inPercent) : path.cumulative.map((gain) => 1e4 * gain),
      ),
    ),
  })
}

export async function nasComparisons(ask: Ask): Made {
  const forecasts = await withPredictors(ask)
  if (!forecasts) return undefined
  const { attentionTest: test, comparisons } = forecasts.evaluation
  const r2 = (model: ModelName) => inPercent(scoreOf(forecasts, model)?.r2) ?? 0
  const finding = !test
    ? 'The test of γ = 0 is undefined: NAS gave the same forecasts without attention.'
    : `${test.p < SIGNIFICANT && test.statistic < 0 ? 'Attention improved' : 'There is no evidence that attention improved'} the forecasts: against NAS with γ = 0, Diebold-Mariano is ${decimal(test.statistic, 2)} (${pValue(test.p)}).`
  return table(
    { title: 'NAS against the other methods', note: joined(finding, STARS) },
    comparisons,
    [
      { title: 'Model', value: ({ model }) => MODELS[model].title },
      {
        title: 'NAS’s lead in R², points',
        value: ({ model }) => (model === 'nas' ? null : r2('nas') - r2(model)),
      },
      {
        title: 'Diebold-Mariano',
        hint: GLOSSARY.dieboldMariano,
        value: (row) => row.againstNas?.statistic,
        mark: (row) => stars(row.againstNas),
      },
      {
        title: 'Confidence set, p',
        hint: GLOSSARY.confidenceSet,
        value: (row) => row.confidenceSetP,
      },
    ],
    { strong: ({ model }) => model === 'nas' },
  )
}

const PARTS = {
  breadth: 'How many predictors the linear models select',
  dispersion: 'How evenly the forest spreads its importance',
  disagreement: 'How far apart the three forecasts are',
}

export async function attention(
  ask: Ask,
  { show }: { show: 'index' | 'weights' | 'selected' | keyof typeof PARTS },
): Made {
  const forecasts = await withPredictors(ask)
  if (!forecasts) return undefined
  const states = forecasts.months.map(({ narrative }) => narrative!)
  if (show === 'weights') {
    const lines = BASE_MODELS.map((model, k) =>
      lineOf(
        model,
        states.map(({ nas }) => 100 * nas.weights[k]),
      ),
    )
    return monthFigure(forecasts, {
      title: 'The weights that NAS gives the models',
      subtitle: 'Per cent',
      lines,
      digits: 1,
      shares: true,
    })
  }
  if (show === 'selected') {
    const lines = (['lasso', 'enet'] as const).map((model) =>
      lineOf(
        model,
        states.map(({ selected }) => selected[model]),
      ),
    )
    return monthFigure(forecasts, {
      title: 'How many predictors are selected',
      subtitle: 'Coefficients that are not zero',
      lines,
      digits: 0,
    })
  }
  const values = states.map((state) =>
    show === 'index' ? state.attention.index : state.attention.standardised[show],
  )
  return monthFigure(forecasts, {
    title: show === 'index' ? 'The Narrative Attention Index' : capitalised(show),
    subtitle:
      show === 'index'
        ? 'The mean of standardised breadth, dispersion and disagreement'
        : `${PARTS[show]}, in standard deviations from the mean so far`,
    lines: [{ name: capitalised(show), colour: show === 'index' ? 'ink' : 'muted', values }],
  })
}

export async function predictor(ask: Ask, { name }: { name: string }): Made {
  const [forecasts, months] = [await withPredictors(ask), await ask('predictorSeries', name)]
  if (!forecasts || !months) return undefined
  const subtitle = `${predictorTitle(name)}, in standard deviations from its whole-sample mean`
  return monthFigure(
    forecasts,
    {
      title: 'One predictor over time',
      subtitle,
      lines: [{ name, colour: 'ink', values: months.map(({ value }) => value) }],
    },
    months,
  )
}

const LISTED = 15

export const rankPredictors = ({ predictors }: Forecasts, byImportance?: boolean) =>
  predictors.toSorted(
    (a, b) => (!byImportance && b.lasso + b.enet - a.lasso - a.enet) || b.importance - a.importance,
  )

export async function predictors(ask: Ask, { byImportance }: { byImportance?: boolean }): Made {
  const forecasts = await withPredictors(ask)
  if (!forecasts) return undefined
  const ranked = rankPredictors(forecasts, byImportance)
  return table(
    {
      title: 'The predictors that the models use',
      note: `The first ${Math.min(LISTED, ranked.length)} of ${ranked.length}.`,
    },
    ranked.slice(0, LISTED),
    [
      { title: 'Predictor', value: ({ name }) => predictorTitle(name) },
      { title: 'Category', value: ({ category }) => category ?? '' },
      { title: 'Lasso, % of months', digits: 1, value: ({ lasso }) => 100 * lasso },
      { title: 'Elastic Net, %', digits: 1, value: ({ enet }) => 100 * enet },
      {
        title: 'Forest importance',
        hint: 'The predictor’s share of the fall in squared error, averaged over the months.',
        digits: 3,
        value: ({ importance }) => importance,
      },
    ],
    { key: ({ name }) => name },
  )
}

export async function placebo(ask: Ask): Made {
  const models = (await ask('robustness')).placebo
  if (!models) return undefined
  return chart(
    {
      title: 'Where the real R² falls among shuffled predictors',
      subtitle: `R² against the historical average, per cent. Each dot is one of ${models[0].shuffled.length} shuffles of 12-month blocks.`,
      note: models.map(({ model, p }) => `${MODELS[model].title}: p = ${decimal(p, 2)}.`).join(' '),
    },
    {
      type: 'spread',
      rows: models.map(({ model, shuffled, real }) => ({
        name: MODELS[model].title,
        values: shuffled.map((r2) => 100 * r2),
        real: { value: 100 * real, colour: MODELS[model].colour },
      })),
    },
  )
}

const FORMS = [
  ['exponential', 'ink'],
  ['linear', 'muted'],
  ['power', 'noise'],
] as const

export async function nasEstimation(ask: Ask, { scores }: { scores?: boolean }): Made {
  const [forecasts, { nasEstimation: result }] = [
    await withPredictors(ask),
    await ask('robustness'),
  ]
  if (!forecasts || !result) return undefined
  if (scores) {
    return table(
      { title: 'NAS-Estimation’s accuracy' },
      ['lasso', ...FORMS.map(([form]) => form)] as const,
      [
        { title: 'Form', value: (form) => (form === 'lasso' ? 'Plain Lasso' : capitalised(form)) },
        { title: 'R² against HA, %', value: (form) => 100 * result.r2[form] },
      ],
    )
  }
  return monthFigure(
    forecasts,
    {
      title: 'NAS-Estimation: how strongly attention moves the penalty',
      subtitle: 'The cross-validated γ of each form. Zero is the plain Lasso.',
      digits: 3,
      lines: FORMS.map(([form, colour]) => ({
        name: capitalised(form),
        colour,
        values: result.months.map((one) => one[form].gamma),
      })),
    },
    result.months,
  )
}
