import gamma from '@stdlib/random-base-gamma'
import { quantile, sum } from 'simple-statistics'
import { range } from '../stats/arrays'
import { randomStream } from '../stats/random'

export interface Case {
  truth: number
  predicted: number
  stratum: number
}

/** With a 95% interval. Null where there is nothing to divide by. */
export type Rate = { value: number; low: number; high: number } | null

/** Rows are people's classes, and columns the labeller's. */
type Confusion = number[][]

export interface Scores {
  confusion: Confusion
  accuracy: Rate
  classes: { precision: Rate; recall: Rate; f1: Rate }[]
}

type Fraction = (confusion: Confusion) => [hits: number, trials: number]

/** `rate` estimates a fraction of the matrix. F1 rises with the Jaccard index, which is one. */
function scoresBy(confusion: Confusion, rate: (fraction: Fraction) => Rate): Scores {
  const predicted = (matrix: Confusion, c: number) => sum(matrix.map((row) => row[c]))
  const asF1 = (jaccard: number) => (2 * jaccard) / (1 + jaccard)
  return {
    confusion,
    accuracy: rate((m) => [sum(m.map((row, c) => row[c])), sum(m.flat())]),
    classes: confusion.map((_, c) => {
      const jaccard = rate((m) => [m[c][c], sum(m[c]) + predicted(m, c) - m[c][c]])
      return {
        precision: rate((m) => [m[c][c], predicted(m, c)]),
        recall: rate((m) => [m[c][c], sum(m[c])]),
        f1: jaccard && {
          value: asF1(jaccard.value),
          low: asF1(jaccard.low),
          high: asF1(jaccard.high),
        },
      }
    }),
  }
}

function tally(cases: Case[], classCount: number): Confusion {
  const confusion = range(classCount).map(() => range(classCount).fill(0))
  for (const { truth, predicted } of cases) confusion[truth][predicted]++
  return confusion
}

const Z = 1.959963984540054

/** The sample as it is, with Wilson's intervals. */
export function sampleScores(cases: Case[], classCount: number): Scores {
  const confusion = tally(cases, classCount)
  return scoresBy(confusion, (fraction) => {
    const [hits, trials] = fraction(confusion)
    if (trials === 0) return null
    const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)
    const bound = (sign: number) => (hits + Z ** 2 / 2 + sign * spread) / (trials + Z ** 2)
    return { value: hits / trials, low: Math.max(0, bound(-1)), high: Math.min(1, bound(1)) }
  })
}

const DRAWS = 1000
const JEFFREYS = 0.5

/**
 * Each case stands for its stratum's share of the corpus. Intervals come from each stratum's
 * Dirichlet posterior: thirty noise articles with no miss among them leave recall uncertain, which
 * a bootstrap would not show. Undefined until every stratum has a case.
 */
export function corpusScores(
  cases: Case[],
  classCount: number,
  populations: number[],
): Scores | undefined {
  const strata = populations.map((_, s) => {
    const members = cases.filter(({ stratum }) => stratum === s)
    return { size: members.length, counts: tally(members, classCount) }
  })
  if (strata.length === 0 || strata.some(({ size }) => size === 0)) return undefined
  const pooled = (tables: Confusion[]) => {
    const weights = tables.map((table, s) => populations[s] / sum(table.flat()))
    return tables[0].map((row, t) =>
      row.map((_, p) => sum(tables.map((table, s) => weights[s] * table[t][p]))),
    )
  }
  // Where the strata are the labeller's own classes, no stratum can hold another of them.
  const spare = Number(cases.some(({ predicted, stratum }) => predicted !== stratum))
  const shapes = strata.map(({ size, counts }) => {
    const share = (p: number) =>
      (sum(counts.map((row) => row[p])) + spare) / (size + spare * classCount)
    return counts.map((row) => row.map((n, p) => n + JEFFREYS * share(p)))
  })
  const draw = gamma.factory({ prng: randomStream('posterior').uniform })
  const draws = range(DRAWS).map(() =>
    pooled(shapes.map((table) => table.map((row) => row.map((shape) => shape && draw(shape, 1))))),
  )
  const confusion = pooled(strata.map(({ counts }) => counts))
  return scoresBy(confusion, (fraction) => {
    const [hits, trials] = fraction(confusion)
    if (trials === 0) return null
    const value = hits / trials
    const rates = draws.map(fraction).map(([a, b]) => a / b)
    return {
      value,
      low: Math.min(value, quantile(rates, 0.025)),
      high: Math.max(value, quantile(rates, 0.975)),
    }
  })
}
