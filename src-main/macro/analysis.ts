import { mean, quantile, sum } from 'simple-statistics'
import { dot, range } from '../stats/arrays'
import { correlation, momentsOf } from '../stats/moments'
import { randomStream } from '../stats/random'
import type { FactorModel } from './factor-model'
import { GDP } from './panel'
import { factorResponse, type Impact } from './signs'
import { BURN_IN, simulate } from './simulate'
import { stateSpace } from './state-space'

// What the factor model implies, in standardised units.

/** [shocks, series, quarters]: the median draw's response, and the range of the admissible set. */
export function impulseResponses(
  { coefficients, impact, loadings }: FactorModel,
  admissible: Impact[],
) {
  return range(impact.length).map((shock) => {
    const own = factorResponse(coefficients, impact, shock)
    const others = admissible.map((candidate) => factorResponse(coefficients, candidate, shock))
    return loadings.map((loading) =>
      own.map((factors, t) => {
        const values = others.map((path) => dot(loading, path[t]))
        return { value: dot(loading, factors), low: Math.min(...values), high: Math.max(...values) }
      }),
    )
  })
}

/** [series, shocks and then noise]: the shares of the variance of a forecast `horizon` quarters ahead. */
export function varianceShares(
  { coefficients, impact, loadings, noise }: FactorModel,
  horizon: number,
): number[][] {
  const paths = range(impact.length).map((shock) =>
    factorResponse(coefficients, impact, shock).slice(0, horizon),
  )
  return loadings.map((loading, i) => {
    const { persistence, shockSd } = noise[i]
    const parts = [
      ...paths.map((path) => sum(path.map((factors) => dot(loading, factors) ** 2))),
      sum(range(horizon).map((t) => (shockSd * persistence ** t) ** 2)),
    ]
    return parts.map((part) => part / sum(parts))
  })
}

const SIMULATIONS = 200

/** Economies as long as the real one: [economies, quarters, series]. */
export function simulatedPanels(model: FactorModel, quarters: number, count = SIMULATIONS) {
  const space = stateSpace(model)
  return range(count).map((index) =>
    simulate(space, BURN_IN + quarters, randomStream('likeness', index))
      .slice(BURN_IN)
      .map(({ series }) => series),
  )
}

/** For each series, three statistics of the real sample beside their 90% range in the simulated ones. */
export function likeness(real: number[][], simulated: number[][][]) {
  const related = (a: number[], b: number[]) => {
    const known = range(b.length).filter((t) => Number.isFinite(a[t] + b[t]))
    return (
      correlation(
        known.map((t) => a[t]),
        known.map((t) => b[t]),
      ) ?? 0
    )
  }
  return real[0].map((_, i) => {
    const compare = (measure: (own: number[], gdp: number[]) => number) => {
      const of = (rows: number[][]) =>
        measure(
          rows.map((row) => row[i]),
          rows.map((row) => row[GDP]),
        )
      const values = simulated.map(of)
      return {
        real: of(real),
        mean: mean(values),
        low: quantile(values, 0.05),
        high: quantile(values, 0.95),
      }
    }
    return {
      sd: compare((own) => momentsOf(own).sd),
      persistence: compare((own) => related(own, own.slice(1))),
      withGdp: compare(related),
    }
  })
}
