import { setImmediate as breathe } from 'node:timers/promises'
import { range } from '../stats/arrays'
import type { Progress } from '../stats/progress'
import { pathFollower, prepareFolds } from './penalty-tuning'
import { fitLinear } from './race'
import type { Sample } from './sample'

/** What attention multiplies the Lasso's penalty by: equation 41 and the two forms of appendix B.6. */
const MODULATIONS = {
  exponential: (gamma: number, attention: number) => Math.exp(-gamma * attention),
  linear: (gamma: number, attention: number) => Math.max(0, 1 - gamma * attention),
  power: (gamma: number, attention: number) => Math.max(0.05, 1 + attention) ** -gamma,
}
export type Modulation = keyof typeof MODULATIONS
export const FORMS = Object.keys(MODULATIONS) as Modulation[]

// The paper's grid to 0.5 and its finer one to 0.1, together.
const GAMMAS = [...range(100).map((i) => i / 1000), ...range(41, 10).map((i) => i / 100)]
// No penalty at all has no unique solution when there are more columns than rows.
const SMALLEST_FACTOR = 0.01
const PATH_STEP = Math.log(1.04)

export type Modulated = Record<Modulation, { gamma: number; forecast: number }>

/**
 * NAS-Estimation: the Lasso with a penalty that follows attention, and a gamma that is cross-validated
 * at each origin. `lambdas` and `attention` run from `firstOrigin`; before it attention is zero.
 */
export async function nasEstimation(
  sample: Sample,
  {
    firstOrigin,
    lambdas,
    attention,
  }: { firstOrigin: number; lambdas: number[]; attention: number[] },
  progress: Progress,
): Promise<Modulated[]> {
  const factor = (form: Modulation, gamma: number, origin: number) =>
    Math.max(SMALLEST_FACTOR, MODULATIONS[form](gamma, attention[origin]))
  // For each form and gamma, where each origin's penalty lies along a path, in steps down from lambda.
  const steps = FORMS.map((form) =>
    GAMMAS.map((gamma) =>
      Float64Array.from(
        attention,
        (_, origin) => -Math.log(factor(form, gamma, origin)) / PATH_STEP,
      ),
    ),
  )

  const results: Modulated[] = []
  for (const [origin, lambda] of lambdas.entries()) {
    const t = firstOrigin + origin
    const { folds, whole } = prepareFolds(sample, t)
    const losses = FORMS.map(() => GAMMAS.map(() => 0))
    // Rows before the first forecast add the same error under every gamma.
    for (const fold of folds.filter(({ start, targets }) => start + targets.length > firstOrigin)) {
      const [from, to] = [
        Math.max(0, fold.start - firstOrigin),
        fold.start + fold.targets.length - firstOrigin,
      ]
      const extremes = steps.flatMap((byGamma) => [
        ...byGamma[GAMMAS.length - 1].subarray(from, to),
      ])
      const [first, last] = [
        Math.floor(Math.min(0, ...extremes)),
        Math.floor(Math.max(0, ...extremes)) + 1,
      ]
      const follow = pathFollower(fold, 1)
      const errors = range(last - first + 1, first).map((step) =>
        follow(lambda * Math.exp(-step * PATH_STEP)).slice(),
      )

      steps.forEach((byGamma, form) =>
        byGamma.forEach((positions, g) => {
          for (let at = from; at < to; at++) {
            // Errors between two solved penalties are interpolated.
            const [position, row] = [positions[at] - first, firstOrigin + at - fold.start]
            const below = Math.floor(position)
            const error =
              errors[below][row] +
              (position - below) * (errors[below + 1][row] - errors[below][row])
            losses[form][g] += error * error
          }
        }),
      )
    }
    const chosen = FORMS.map((form, f) => {
      const least = Math.min(...losses[f])
      const gamma = GAMMAS[losses[f].findIndex((loss) => loss <= least * (1 + 1e-9))]
      const { forecast } = fitLinear(
        whole,
        { lambda: lambda * factor(form, gamma, origin), rho: 1 },
        sample.x[t],
      )
      return [form, { gamma, forecast }]
    })
    results.push(Object.fromEntries(chosen) as Modulated)
    progress(origin + 1, lambdas.length)
    await breathe()
  }
  return results
}
