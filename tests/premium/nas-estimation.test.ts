import { sum } from 'simple-statistics'
import { expect, test } from 'vitest'
import { expandingWindows } from '../../src-main/premium/elastic-net'
import { nasEstimation } from '../../src-main/premium/nas-estimation'
import { fitLinear } from '../../src-main/premium/race'
import { timeSeriesFolds } from '../../src-main/premium/sample'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { expectClose } from '../support/numbers'

const FIRST = 100
const LAMBDA = 0.008
const FACTORS = {
  exponential: (gamma, attention) => Math.exp(-gamma * attention),
  linear: (gamma, attention) => 1 - gamma * attention,
  power: (gamma, attention) => Math.max(0.05, 1 + attention) ** -gamma,
}

test('gamma is zero at first, and then as good as the best of refitting at every penalty', async () => {
  // The predictors matter most when attention is high.
  const random = randomStream(1)
  const attentionAt = (t) => (t < FIRST ? 0 : 1.5 * Math.sin(t))
  const x = range(181).map(() => Float64Array.from(range(4), () => random.normal()))
  const y = range(180).map(
    (t) => 0.02 * x[t][0] * (1 + 0.3 * attentionAt(t)) + 0.01 * random.normal(),
  )
  const attention = range(81, FIRST).map(attentionAt)
  const results = await nasEstimation(
    { x, y },
    { firstOrigin: FIRST, lambdas: attention.map(() => LAMBDA), attention },
    () => {},
  )

  const windowOf = expandingWindows({ x, y })
  const folds = timeSeriesFolds(180).map((fold) => ({ ...fold, window: windowOf(fold.start) }))
  for (const [form, factor] of Object.entries(FACTORS)) {
    const forecast = (window, gamma, t) =>
      fitLinear(window, { lambda: LAMBDA * factor(gamma, attentionAt(t)), rho: 1 }, x[t]).forecast
    const loss = (gamma) =>
      sum(
        folds.flatMap(({ start, end, window }) =>
          range(end - start, start).map((t) => (y[t] - forecast(window, gamma, t)) ** 2),
        ),
      )
    const chosen = results[80][form]
    expect(results[0][form].gamma).toBe(0)
    expect(chosen.gamma).toBeGreaterThan(0.1)
    expect(loss(chosen.gamma) / Math.min(...range(51).map((i) => loss(i / 100)))).toBeLessThan(
      1.0001,
    )
    expectClose(chosen.forecast, forecast(windowOf(180), chosen.gamma, 180), 1e-12)
  }
})
