import { mean, sampleCorrelation, standardDeviation } from 'simple-statistics'
import { expect, test } from 'vitest'
import { fitMood, simulateMood } from '../../src-main/narrater/mood'
import { greedyRewards } from '../../src-main/narrater/reward'
import { createSimulator } from '../../src-main/narrater/segments'
import { splitTexts, textPool } from '../../src-main/narrater/texts'
import { f1Score } from '../../src-main/narrater/validation'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import reference from '../reference/macro.json'
import { network } from '../support/network'
import { expectClose } from '../support/numbers'

const texts = range(3000).map((i) => ({
  tokens: Int32Array.of(i),
  class: i % 3,
  clarity: i,
  sentiment: (i - 1500) / 1501,
}))
const draw = textPool(texts)

function simulatedRows(newsCorrelation, links = [{ temperature: 0, reliability: 1 }]) {
  const simulator = createSimulator(network, {
    model: reference.kalman.model,
    newsCorrelation,
    links,
    seed: 1,
  })
  return {
    ...simulator,
    rows: range(1500).flatMap((index) => simulator.segment(index, draw, 'scoring').rows),
  }
}

test('under the paper’s link a text’s sentiment is tanh of its component, and classes follow sizes', () => {
  const { rows, classWeights } = simulatedRows(1)
  expectClose(
    rows.map(({ text }) => text.sentiment),
    rows.map(({ text, components }) => Math.tanh(components[text.class])),
    0.012,
  )
  for (const c of range(3)) {
    const drawn = mean(rows.map(({ text }) => Number(text.class === c)))
    const expected = mean(
      rows.map(({ components: y }) => Math.abs(y[c]) / y.reduce((sum, x) => sum + Math.abs(x), 0)),
    )
    expectClose(drawn, expected, 0.02)
    expectClose(drawn * classWeights[c], 1 / 3, 0.04)
  }
})

test('with no correlation a text’s tone says nothing about its component', () => {
  const { rows } = simulatedRows(0)
  const correlation = sampleCorrelation(
    rows.map(({ text }) => text.sentiment),
    rows.map((row) => row.components[row.text.class]),
  )
  expect(Math.abs(correlation)).toBeLessThan(0.04)
})

test('a temperature makes the classes a softmax of the shares, and broken links quote any text', () => {
  const { rows } = simulatedRows(1, [{ temperature: 0.2, reliability: 1 }])
  const chanceOfLargest = ({ components }) => {
    const sizes = components.map(Math.abs)
    const odds = sizes.map((size) => Math.exp(size / (sizes[0] + sizes[1] + sizes[2]) / 0.2))
    return Math.max(...odds) / (odds[0] + odds[1] + odds[2])
  }
  const isLargest = ({ text, components }) =>
    Number(components.every((value) => Math.abs(value) <= Math.abs(components[text.class])))
  expectClose(mean(rows.map(isLargest)), mean(rows.map(chanceOfLargest)), 0.015)

  const broken = simulatedRows(1, [{ temperature: 0, reliability: 0.8 }]).rows
  const isLinked = ({ text, components }) =>
    Number(Math.abs(text.sentiment - Math.tanh(components[text.class])) < 0.012)
  expectClose(mean(broken.map(isLinked)), 0.8, 0.015)
})

test('a row holds the series of one quarter and the target of the next', () => {
  const [first, second] = simulatedRows(1).rows
  expectClose(
    second.series[0],
    first.components.reduce((a, b) => a + b),
    1e-9,
  )
})

test('no held-out text, nor a copy of one, is trained on', () => {
  const { seen, extra, unseen } = splitTexts(
    [...texts, ...structuredClone(texts)],
    ['demand', 'supply', 'noise'],
    100,
    1,
  )
  expect([seen.length, extra.length, unseen.length]).toEqual([300, 2400, 300])
  expect(new Set([...seen, ...extra, ...unseen].map(({ tokens }) => tokens[0])).size).toBe(3000)
})

test('the mood regression recovers planted coefficients and simulates them', () => {
  const random = randomStream('mood')
  const history = range(4000).map((quarter) => ({
    quarter,
    cycle: random.normal(),
    noise: random.normal(),
  }))
  const planted = {
    coefficients: [0, 0.3, 0.4, 0, 0.2],
    residual: { persistence: 0.6, shockSd: 0.3 },
  }
  const moods = simulateMood(planted, history, random)
  const fitted = fitMood(new Map(moods.map((mood, t) => [t + 1, mood])), history)
  const scale = standardDeviation(moods)
  expectClose(
    fitted.coefficients.map((value) => value * scale),
    planted.coefficients,
    0.04,
  )
  expectClose([fitted.residual.persistence, fitted.residual.shockSd * scale], [0.6, 0.3], 0.04)
})

test('rewards add standardised terms and the bonus', () => {
  // Two candidates standardise to +1 and -1 on every term.
  const candidates = [
    { rmse: 0.1, class: 2, sentiment: 0.9, salience: 5 },
    { rmse: 0.3, class: 1, sentiment: -0.4, salience: 1 },
  ]
  const weights = { fit: 0.5, consensus: 1, salience: 2, fundamental: 0.25 }
  const rewards = (some, consensus) =>
    greedyRewards(
      {
        candidates: some.map((one) => ({ ...one, components: [0, 0, 0] })),
        consensus,
        salience: some.map((one) => one.salience),
      },
      weights,
    )
  expectClose(rewards(candidates, -0.5), [0.5 - 1 + 2, -0.5 + 1 - 2 + 0.25], 1e-12)
  expect(rewards(candidates.slice(1), 0)).toEqual([0.25])
})

test('F1 is the harmonic mean of precision and recall', () => {
  // Precision 1/2 and recall 1/3.
  expect(f1Score([0, 0, 1, 1], [0, 1, 0, 0], 0)).toBeCloseTo(0.4)
})
