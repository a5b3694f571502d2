import { Matrix, solve } from 'ml-matrix'
import type { FactorModel } from '../macro/factor-model'
import { monthlyCycle, simulateMonthly } from '../macro/monthly'
import { TRANSFORMS, type Transform } from '../macro/panel'
import { BURN_IN, simulate, type SimulatedQuarter } from '../macro/simulate'
import { stateSpace } from '../macro/state-space'
import { monthName, parseQuarter, quarterName } from '../stats/periods'
import { randomStream } from '../stats/random'
export const DEMO_CLASSES = ['demand', 'supply', 'noise']

export const FIRST_QUARTER = parseQuarter('1975Q1')
const QUARTERS = 200

interface DemoSeries {
  name: string
  transform: Transform
  mean: number
  scale: number
  /** On the cycle and on inflation. */
  loadings: number[]
}

export const DEMO_SERIES: DemoSeries[] = [
  { name: 'SIM_GDP', transform: 'growth8', mean: 5, scale: 3, loadings: [1, 0] },
  { name: 'SIM_PRICES', transform: 'growth4', mean: 3, scale: 1.5, loadings: [0, 1] },
  { name: 'SIM_INVESTMENT', transform: 'growth8', mean: 7, scale: 9, loadings: [1, 0.1] },
  { name: 'SIM_UNEMPLOYMENT', transform: 'level', mean: 6, scale: 1.2, loadings: [-0.9, -0.1] },
  { name: 'SIM_HOUSE_PRICES', transform: 'growth4', mean: 4, scale: 4, loadings: [0.8, 0.3] },
  { name: 'SIM_SPREAD', transform: 'level', mean: 1.5, scale: 1, loadings: [-0.3, -0.8] },
  { name: 'SIM_CREDIT', transform: 'growth8', mean: 8, scale: 5, loadings: [0.9, 0] },
  { name: 'SIM_OIL', transform: 'growth4', mean: 3, scale: 20, loadings: [0, 0.9] },
]

// Hump-shaped responses that fade within some five years.
const TRUE_MODEL: FactorModel = {
  loadings: DEMO_SERIES.map(({ loadings }) => loadings),
  coefficients: [
    [1.35, 0, -0.45, 0],
    [0, 1.35, 0, -0.45],
  ],
  impact: [
    [0.22, 0.22],
    [0.22, -0.22],
  ],
  noise: DEMO_SERIES.map(() => ({ persistence: 0.6, shockSd: 0.2 })),
}

export function simulateEconomy(seed: number): SimulatedQuarter[] {
  return simulate(stateSpace(TRUE_MODEL), BURN_IN + QUARTERS, randomStream(seed, 'demo')).slice(
    BURN_IN,
  )
}

const SMOOTHNESS = 4

/**
 * Just any path of eight-quarter growth implies quarterly growth that swings ever wider, which no
 * nowcast could follow. GDP takes the nearest path with steady quarters, and noise the difference.
 */
export function withSteadyGrowth(economy: SimulatedQuarter[]): SimulatedQuarter[] {
  const band = (weights: number[]) =>
    new Matrix(economy.map((_, t) => economy.map((_, s) => weights[t - s] ?? 0)))
  const [sums, changes] = [band(Array<number>(8).fill(1)), band([1, -1])]
  const penalised = sums
    .transpose()
    .mmul(sums)
    .add(changes.transpose().mmul(changes).mul(SMOOTHNESS))
  const wanted = Matrix.columnVector(economy.map(({ series }) => series[0]))
  const growth = sums.mmul(solve(penalised, sums.transpose().mmul(wanted))).to1DArray()
  return economy.map((quarter, t) => ({
    ...quarter,
    series: quarter.series.with(0, growth[t]),
    components: quarter.components.with(-1, growth[t] - quarter.cycle),
  }))
}

export const truthName = (component: string) => `TRUE_${component.toUpperCase()}`

/** The levels whose transform is the standardised `values`. */
function levelsOf(
  { transform, mean, scale }: DemoSeries,
  values: number[],
  perQuarter: number,
): number[] {
  const lag = TRANSFORMS[transform].lag * perQuarter
  const levels: number[] = []
  values.forEach((standardised, t) => {
    const value = mean + scale * standardised
    const base = t < lag ? 100 * Math.exp((mean * (t - lag)) / lag / 100) : levels[t - lag]
    levels.push(lag ? base * Math.exp(value / 100) : value)
  })
  return levels
}

export const DEMO_MONTHLY: DemoSeries[] = [
  { name: 'SIM_OUTPUT', transform: 'growth8', mean: 5, scale: 5, loadings: [1] },
  { name: 'SIM_VACANCIES', transform: 'level', mean: 4, scale: 0.8, loadings: [0.9] },
]

export function publishMonths(
  economy: SimulatedQuarter[],
  seed: number,
): Map<string, Map<string, number>> {
  const model = {
    loadings: DEMO_MONTHLY.map(({ loadings }) => loadings[0]),
    persistence: [0.8, 0.8],
    root: [
      [0.1, 0],
      [0, 0.1],
    ],
  }
  const months = simulateMonthly(
    model,
    monthlyCycle(economy.map(({ cycle }) => cycle)),
    randomStream(seed, 'demo months'),
  )
  return new Map(
    DEMO_MONTHLY.map((one, i) => {
      const levels = levelsOf(
        one,
        months.map((row) => row[i]),
        3,
      ).slice(0, -1)
      return [
        one.name,
        new Map(levels.map((value, t) => [monthName(3 * FIRST_QUARTER + t), value])),
      ]
    }),
  )
}

/** The series as a statistics office would publish them, and the true split that none could. */
export function publishSeries(economy: SimulatedQuarter[]): Map<string, Map<string, number>> {
  const dated = (values: number[]) =>
    new Map(values.map((value, t) => [quarterName(FIRST_QUARTER + t), value]))
  const published = DEMO_SERIES.map((one, i) => {
    const levels = levelsOf(
      one,
      economy.map(({ series }) => series[i]),
      1,
    )
    // As in life, the last quarter has news and no statistics yet.
    return [one.name, dated(levels.slice(0, -1))] as const
  })
  const truth = DEMO_CLASSES.map((name, c) => {
    return [
      truthName(name),
      dated(economy.map(({ components }) => DEMO_SERIES[0].scale * components[c])),
    ] as const
  })
  return new Map([...published, ...truth])
}
