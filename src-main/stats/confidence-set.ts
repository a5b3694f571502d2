import { mean, rootMeanSquare } from 'simple-statistics'
import { argmax, range } from './arrays'
import { bandwidth } from './predictive-accuracy'
import type { Random } from './random'

const DRAWS = 2000

/**
 * Each model's p-value in the model confidence set (Hansen, Lunde and Nason, 2011), by the maximum
 * t statistic and a circular block bootstrap. The 90% set holds the models with 0.1 or more.
 */
export function confidenceSet(losses: number[][], random: Random): number[] {
  const length = losses[0].length
  const block = bandwidth(length)
  const means = losses.map((loss) => mean(loss))
  const draws = range(DRAWS).map(() => {
    const totals = losses.map(() => 0)
    for (let t = 0, at = 0; t < length; t++) {
      at = t % block === 0 ? random.below(length) : (at + 1) % length
      for (let model = 0; model < losses.length; model++) totals[model] += losses[model][at]
    }
    return totals.map((total, model) => total / length - means[model])
  })

  const pValues = losses.map(() => 1)
  const left = range(losses.length)
  const relative = (values: number[]) => {
    const average = mean(left.map((model) => values[model]))
    return left.map((model) => values[model] - average)
  }
  let highest = 0
  while (left.length > 1) {
    const deviations = draws.map(relative)
    const errors = left.map((_, i) => rootMeanSquare(deviations.map((draw) => draw[i])))
    // Models with the same losses cannot be told apart, and stay together.
    if (errors.every((error) => error < 1e-10 * Math.max(...means))) break
    const studentised = (values: number[]) => values.map((value, i) => value / errors[i] || 0)
    const statistics = studentised(relative(means))
    const worst = argmax(statistics)
    const p = mean(
      deviations.map((draw) => Number(Math.max(...studentised(draw)) > statistics[worst])),
    )
    highest = Math.max(highest, p)
    pValues[left.splice(worst, 1)[0]] = highest
  }
  return pValues
}
