import { greatest, groups, sum } from 'd3-array'
import type { Args, Result, Strategy } from '../../api/types'
import { decimal, joined, longMonth, percent, pValue, signed } from '../format'
import { GLOSSARY } from '../glossary'
import { atPeriod, prose, SIGNIFICANT, table, type Ask, type Made } from './make'
import { monthFigure, scoreOf } from './premium'
import {
  BASE_MODELS,
  COMBINATIONS,
  inPercent,
  lineOf,
  MODELS,
  predictorTitle,
  type Forecasts,
} from './strategies'

type Backtest = NonNullable<Result<'portfolio'>>['backtests'][number]
/** Without terms, the project's own; without a strategy, the leading one; without a month, the live one. */
export type Held = { terms?: Args<'portfolio'>; strategy?: Strategy; month?: string }

async function portfolioOf(ask: Ask, { terms = {}, strategy }: Held) {
  const [forecasts, portfolio] = [await ask('forecasts'), await ask('portfolio', terms)]
  // A run may finish between the two answers.
  if (!forecasts || portfolio?.backtests[0].weights.length !== forecasts.months.length)
    return undefined
  const { riskAversion, minWeight, maxWeight, costBps, conventions } = portfolio.mandate
  const backtestOf = (name: Strategy) => portfolio.backtests.find((one) => one.strategy === name)!
  return {
    ...{ ...portfolio, forecasts, backtestOf },
    chosen: backtestOf(strategy ?? forecasts.leading) ?? backtestOf(forecasts.leading),
    terms: `risk aversion ${riskAversion}, weights of ${percent(minWeight)} to ${percent(maxWeight)}, costs of ${costBps} bps`,
    earned: conventions === 'standard' ? 'with the bill’s return' : 'excess returns only',
  }
}

export async function backtest(
  ask: Ask,
  {
    show,
    combinations,
    ...held
  }: Held & { show: 'wealth' | 'weight' | 'drawdown'; combinations?: boolean },
): Made {
  const found = await portfolioOf(ask, held)
  if (!found) return undefined
  const { forecasts, backtests, chosen, terms, earned } = found
  const linesOf = (others: Strategy[], read: (one: Backtest) => number[]) =>
    backtests
      .filter((one) => one === chosen || others.includes(one.strategy))
      .map((one) => ({ ...lineOf(one.strategy, read(one)), strong: one === chosen }))
  if (show === 'weight') {
    const lines = linesOf(['ha'], ({ weights }) => weights.map((weight) => 100 * weight))
    return monthFigure(forecasts, {
      title: 'The equity weight',
      subtitle: `Per cent of wealth; ${terms}`,
      lines,
      digits: 0,
    })
  }
  if (show === 'drawdown') {
    const lines = linesOf(['buy-and-hold'], ({ months }) =>
      months.map(({ drawdown }) => -100 * drawdown),
    )
    return monthFigure(forecasts, {
      title: 'Drawdowns',
      subtitle: `Per cent from the peak; ${terms}`,
      lines,
      digits: 1,
    })
  }
  const lines = linesOf(
    combinations ? COMBINATIONS : ['ha', 'lasso', 'mean', 'nas', 'buy-and-hold'],
    ({ months }) => months.map(({ wealth }) => wealth),
  )
  return monthFigure(forecasts, {
    title: 'What one unit grew to',
    subtitle: `Log scale, ${earned}; ${terms}`,
    lines,
    log: true,
  })
}

export async function performance(ask: Ask, held: Held): Made {
  const found = await portfolioOf(ask, held)
  if (!found) return undefined
  const benchmark = found.backtestOf('ha').performance
  return table(
    {
      title: 'How each strategy has done',
      subtitle: `Excess returns in per cent a year; ${found.terms}`,
      note: 'CER is the certainty equivalent return, ΔCER its gain over the historical average, and MPPM the manipulation-proof performance measure.',
    },
    found.backtests.map(({ strategy, performance }) => ({ strategy, ...performance })),
    [
      { title: 'Strategy', value: ({ strategy }) => MODELS[strategy].title },
      { title: 'CER', hint: GLOSSARY.cer, value: ({ cer }) => 100 * cer },
      { title: 'ΔCER', value: ({ cer }) => 100 * (cer - benchmark.cer) },
      { title: 'Mean', value: ({ mean }) => 100 * mean },
      { title: 'Volatility', value: ({ volatility }) => 100 * volatility },
      { title: 'Sharpe', value: ({ sharpe }) => sharpe },
      { title: 'Sortino', hint: GLOSSARY.sortino, value: ({ sortino }) => sortino },
      { title: 'MPPM', hint: GLOSSARY.mppm, value: ({ mppm }) => inPercent(mppm) },
      { title: 'Worst fall', digits: 1, value: ({ maxDrawdown }) => 100 * maxDrawdown },
      { title: 'Mean weight', digits: 0, value: ({ meanWeight }) => 100 * meanWeight },
      {
        title: 'Turnover',
        hint: GLOSSARY.turnover,
        digits: 1,
        value: ({ turnover }) => 100 * turnover,
      },
    ],
    {
      key: ({ strategy }) => strategy,
      strong: ({ strategy }) => strategy === found.chosen.strategy,
    },
  )
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']

/** The newest year first. */
export async function monthlyReturns(
  ask: Ask,
  { years, ...held }: Held & { years?: number },
): Made {
  const found = await portfolioOf(ask, held)
  if (!found) return undefined
  const returns = found.chosen.months.map(({ total }, t) => ({
    month: found.forecasts.months[t].month,
    total,
  }))
  const rows = groups(returns, ({ month }) => month.slice(0, 4))
    .reverse()
    .slice(0, years)
  return table(
    {
      title: `${MODELS[found.chosen.strategy].title}: monthly returns`,
      subtitle: `Per cent, ${found.earned}`,
    },
    rows,
    [
      { title: 'Year', value: ([year]) => year },
      ...MONTHS.map((title, m) => ({
        title,
        digits: 1,
        value: ([, own]: (typeof rows)[number]) =>
          inPercent(own.find(({ month }) => Number(month.slice(5)) === m + 1)?.total),
      })),
      {
        title: 'Total',
        digits: 1,
        value: ([, own]) => 100 * (own.reduce((growth, { total }) => growth * (1 + total), 1) - 1),
      },
    ],
  )
}

export async function issued(ask: Ask): Made {
  const [log, forecasts] = [await ask('issuedForecasts'), await ask('forecasts')]
  if (log.length === 0) return undefined
  const note =
    'A run that changes the live month adds a line. No rerun or revision changes a line that is there.'
  return table({ title: 'Forecasts as issued', note }, log.toReversed(), [
    { title: 'Month', value: ({ month }) => month },
    { title: 'Issued, UTC', value: (row) => row.issued.slice(0, 16).replace('T', ' ') },
    { title: 'Forecast, %', value: ({ forecast }) => 100 * forecast },
    { title: 'Weight, %', digits: 0, value: ({ weight }) => 100 * weight },
    {
      title: 'Actual, %',
      value: ({ month }) => inPercent(atPeriod(forecasts?.months, month)?.actual),
    },
    { title: 'Basis', value: ({ basis }) => basis },
  ])
}

async function allocationOf(ask: Ask, { month, terms = {} }: Held) {
  const forecasts = await ask('forecasts')
  const now = atPeriod(forecasts?.months, month)
  const allocation = now && (await ask('allocation', { month: now.month, terms }))
  return forecasts && now && allocation && { ...allocation, forecasts, now }
}

export async function nasWeights(ask: Ask, held: Held): Made {
  const now = (await allocationOf(ask, held))?.now
  if (!now?.narrative) return undefined
  const { attention, nas } = now.narrative
  const note = `Attention ${signed(attention.index, 2)}; temperature ${nas.temperature.toPrecision(2)} (τ₀ ${nas.tau0}, γ ${nas.gamma}, δ ${decimal(nas.delta, 2)})${now.hindsight ? ', tuned with hindsight' : ''}.`
  return table(
    { title: `Weights, ${now.month}`, note },
    [...BASE_MODELS.entries()],
    [
      { title: 'Model', value: ([, model]) => MODELS[model].title },
      { title: 'Forecast, %', signed: true, value: ([, model]) => inPercent(now.forecasts[model]) },
      {
        title: 'NAS weight, %',
        hint: `${GLOSSARY.attention} Temperature: ${GLOSSARY.temperature}`,
        digits: 0,
        value: ([k]) => 100 * nas.weights[k],
      },
    ],
  )
}

const LISTED = 8
// Anything smaller would show as 0.000.
const VISIBLE = 5e-6

export async function contributions(ask: Ask, { all, ...held }: Held & { all?: boolean }): Made {
  const found = await allocationOf(ask, held)
  if (!found?.base) return undefined
  const size = ({ value, change }: { value: number; change: number }) =>
    Math.max(Math.abs(value), Math.abs(change))
  const ranked = found.parts.toSorted((a, b) => size(b) - size(a))
  const shown = all ? ranked : ranked.slice(0, LISTED).filter((part) => size(part) >= VISIBLE)
  const rest = ranked.slice(shown.length)
  const others = {
    name: `${rest.length} ${shown.length ? 'others' : 'predictors'}`,
    value: sum(rest, ({ value }) => value),
    change: sum(rest, ({ change }) => change),
  }
  const total = { name: 'Forecast', ...found.forecast }
  const points = { digits: 3, signed: true }
  return table(
    {
      title: `Contributions, ${found.now.month}`,
      note: joined(found.now.textMonth && `From the news of ${longMonth(found.now.textMonth)}.`),
    },
    [...shown, ...(rest.length ? [others] : []), { name: 'Mean so far', ...found.base }, total],
    [
      { title: 'Predictor', value: ({ name }) => predictorTitle(name) },
      { title: 'Premium, %', ...points, value: ({ value }) => 100 * value },
      { title: 'Change', ...points, value: ({ change }) => 100 * change },
    ],
    {
      key: (row) =>
        row === others ? '*' : found.now.textMonth && shown.includes(row) ? row.name : undefined,
      strong: (row) => row === total,
    },
  )
}

function verdictOn(forecasts: Forecasts): string {
  const score = scoreOf(forecasts, 'nas')
  if (!score) return 'The project has no predictors, so this is the historical average.'
  const { r2, clarkWest, months } = score
  const test = clarkWest ? ` (Clark-West ${pValue(clarkWest.p)})` : ''
  const finding =
    r2 === null || r2 <= 0
      ? 'did not beat the historical average. These predictors have not forecast returns'
      : !clarkWest || clarkWest.p >= SIGNIFICANT
        ? `beat the historical average by no more than chance could explain: the gain is not significant${test}`
        : `beat the historical average${test}`
  return joined(
    `Over ${months} months, NAS ${finding}.`,
    forecasts.months[0].hindsight && 'It was tuned with hindsight on some of them.',
    forecasts.source === 'features' &&
      'Features that were estimated on their whole sample, as topic models are, carry hindsight into every figure here.',
  )
}

export async function liveMonth(ask: Ask): Made {
  const live = await allocationOf(ask, {})
  if (!live) return undefined
  const { forecasts, now, forecast, weight, parts } = live
  const r2 = scoreOf(forecasts, 'nas')?.r2
  const largest = greatest(parts, ({ change }) => Math.abs(change))
  return {
    kind: 'numbers',
    title: 'Live month',
    note: joined(
      verdictOn(forecasts),
      largest?.change &&
        `The forecast moved by ${signed(100 * forecast.change, 2)} points: the mean so far by ${signed(100 * live.base!.change, 2)}, and the predictors by ${signed(100 * (forecast.change - live.base!.change), 2)}, of which “${predictorTitle(largest.name)}” moved most (${signed(100 * largest.change, 2)}).`,
    ),
    items: [
      {
        key: 'premium',
        label: `Premium, ${longMonth(now.month)}`,
        value: `${signed(100 * forecast.value, 2)}%`,
        detail: `${MODELS[forecasts.leading].title}; ${signed(100 * forecast.change, 2)} on the month`,
      },
      {
        key: 'weight',
        label: 'Equity weight',
        value: percent(weight.value),
        detail: `${signed(100 * (weight.byForecast + weight.byVariance), 0)} points on the month`,
      },
      ...(typeof r2 === 'number'
        ? [
            {
              key: 'r2',
              label: 'Out-of-sample R²',
              value: `${signed(100 * r2, 2)}%`,
              detail: 'against the historical average',
            },
          ]
        : []),
    ],
  }
}

export async function holdingProse(ask: Ask, held: Held): Made {
  const found = await allocationOf(ask, held)
  if (!found) return undefined
  const { weight, now } = found
  return prose(
    `The holding for ${now.month}`,
    joined(
      `For ${longMonth(now.month)} the model holds ${percent(weight.value)} in equities${weight.atBound ? ', which is the bound' : ''}.`,
      `Of the change on the month, ${signed(100 * weight.byForecast)} points are due to the forecast and ${signed(100 * weight.byVariance)} to the variance.`,
    ),
  )
}

export async function recordProse(ask: Ask): Made {
  const found = await portfolioOf(ask, {})
  if (!found) return undefined
  const { forecasts, chosen, backtestOf, terms, mandate } = found
  const cer = (strategy: Strategy) => `${decimal(100 * backtestOf(strategy).performance.cer, 2)}%`
  const { sharpe, maxDrawdown } = chosen.performance
  return prose(
    'The record',
    joined(
      `The backtest runs from ${longMonth(forecasts.months[0].month)} to ${longMonth(forecasts.months[chosen.months.length - 1].month)}, with ${terms}.`,
      `Following ${chosen.strategy === 'ha' ? 'the historical average' : MODELS[chosen.strategy].title} gave a certainty equivalent return of ${cer(chosen.strategy)} a year, against ${chosen.strategy === 'ha' ? '' : `${cer('ha')} for the historical average and `}${cer('buy-and-hold')} for buying and holding.`,
      sharpe !== null &&
        `Its Sharpe ratio was ${decimal(sharpe, 2)}, and its worst fall ${percent(maxDrawdown, 1)}.`,
      `These differences are not tested for significance${mandate.costBps ? '' : ', and are before trading costs'}.`,
      verdictOn(forecasts),
    ),
  )
}
