import { rootMeanSquare } from 'simple-statistics'
import { range } from '../../stats/arrays'
import { parseQuarter } from '../../stats/periods'
import { cumulativeLossGaps, dieboldMariano } from '../../stats/predictive-accuracy'
import { NOWCASTERS, type Nowcast, type Nowcaster } from '../steps/nowcast'

/** The nowcasts of a span whose outcome is known. */
export function scorable(nowcasts: Nowcast[], [from, to]: [number, number]): Nowcast[] {
  return nowcasts.filter(
    ({ quarter, actual }) =>
      actual !== null && parseQuarter(quarter) >= from && parseQuarter(quarter) <= to,
  )
}

const actuals = (nowcasts: Nowcast[]) => nowcasts.map(({ actual }) => actual!)
const valuesOf = (nowcasts: Nowcast[], model: Nowcaster) =>
  nowcasts.map(({ values }) => values[model])
const rmseOf = (nowcasts: Nowcast[], value: (nowcast: Nowcast) => number) =>
  rootMeanSquare(nowcasts.map((one) => value(one) - one.actual!))

export function scoreNowcasts(nowcasts: Nowcast[]) {
  const banded = nowcasts.filter(({ margin }) => margin !== null)
  const covered = banded.filter(
    ({ actual, values, margin }) => Math.abs(actual! - values.headline) <= margin!,
  )
  return NOWCASTERS.map((model) => {
    const against = (rival: Nowcaster) =>
      dieboldMariano(actuals(nowcasts), valuesOf(nowcasts, model), valuesOf(nowcasts, rival))
    return {
      model,
      rmse: rmseOf(nowcasts, ({ values }) => values[model]),
      againstDfm: against('dfm'),
      againstCarryOver: against('carryOver'),
      coverage: model === 'headline' && banded.length ? covered.length / banded.length : null,
    }
  })
}

/** Figures 5a and A.2b. */
export function lossPath(nowcasts: Nowcast[], model: Nowcaster, rival: Nowcaster) {
  return cumulativeLossGaps(actuals(nowcasts), valuesOf(nowcasts, model), valuesOf(nowcasts, rival))
}

const LONGEST_QUARTER = 92

/** Figure A.2a: the RMSE after each day. Until a quarter's first news, its model without text stands in. */
export function accuracyByDay(nowcasts: Nowcast[], releaseDay: number) {
  const [dfm, carryOver] = (['dfm', 'carryOver'] as const).map((model) =>
    rmseOf(nowcasts, ({ values }) => values[model]),
  )
  return range(LONGEST_QUARTER, 1).map((day) => {
    const latest = ({ days }: Nowcast) => days.findLast((one) => one.day <= day)
    return {
      day,
      /** Every model reads the last quarter's data, which on this day were not out yet. */
      beforeRelease: day < releaseDay,
      dailyAverage: rmseOf(nowcasts, (one) => latest(one)?.dailyAverage ?? one.values.dfm),
      headline: rmseOf(nowcasts, (one) => latest(one)?.headline ?? one.values.carryOver),
      ...{ dfm, carryOver },
    }
  })
}
