import { sum } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { attentionIndex } from '../../src-main/premium/attention'
import { combine, simplexWeights } from '../../src-main/premium/combinations'
import { narrativeShrinkage } from '../../src-main/premium/nas'
import { range } from '../../src-main/stats/arrays'
import reference from '../reference/premium.json'
import { expectClose } from '../support/numbers'

// Three models that always miss by 1%, 2% and 3%.
const MISSES = [0.01, 0.02, 0.03]
const steady = (months) => ({
  forecasts: range(months).map(() => MISSES),
  actual: range(months - 1).map(() => 0),
})
const sizes = (months, parameters = [0, 0, 0]) => range(months).map(() => parameters)
const shares = (values) => values.map((value) => value / sum(values))
const weighted = (weights) => sum(shares(weights).map((weight, k) => weight * MISSES[k]))

describe('combinations', () => {
  test('are equal for 24 months, and then follow equations 12 and 14', () => {
    const months = combine(steady(25), sizes(25, [10, 0, 0]))
    for (const value of Object.values(months[23])) expectClose(value, 0.02, 1e-15)
    expectClose(
      [months[24].dmsfe1, months[24].dmsfe09],
      [0, 0].fill(weighted([1, 1 / 4, 1 / 9])),
      1e-12,
    )
    // exp(-BIC / 2) is the mean squared error to the power -12, over 24 to half the parameters.
    expectClose(months[24].bic, weighted([24 ** -5, 4 ** -12, 9 ** -12]), 1e-12)
  })

  test('discounting favours the model that was right lately', () => {
    const forecasts = range(41).map((t) => (t < 20 ? [0, 1, 1] : t < 40 ? [1, 0, 1] : [0, 1, 0]))
    const { dmsfe1, dmsfe09 } = combine(
      { forecasts, actual: range(40).map(() => 0) },
      sizes(41),
    )[40]
    const old = 0.9 ** 20
    expectClose(
      [dmsfe1, dmsfe09],
      [shares([1, 1, 1 / 2])[1], shares([1, 1 / old, 1 / (1 + old)])[1]],
      1e-12,
    )
  })

  test('OLS equals statsmodels’, and constrained OLS SciPy’s', () => {
    const actual = reference.y.slice(0, 120)
    expectClose(
      combine({ forecasts: reference.rivals, actual }, sizes(120))[119].ols,
      reference.ols,
      1e-10,
    )
    expectClose(simplexWeights(reference.rivals, actual), reference.simplex, 1e-6)
  })

  test('a model without error, and identical models, give finite forecasts', () => {
    const actual = reference.y.slice(0, 30)
    const perfect = combine({ forecasts: actual.map((y) => [y, 0, 0]), actual }, sizes(30))[29]
    for (const name of ['dmsfe1', 'bic', 'ols', 'cols'])
      expectClose(perfect[name], actual[29], 1e-9, name)
    const same = combine({ forecasts: actual.map(() => [0.01, 0.01, 0.01]), actual }, sizes(30))[29]
    expectClose(same.cols, 0.01, 1e-15)
    expectClose(same.ols, sum(actual.slice(0, 29)) / 29, 1e-9)
  })
})

describe('Narrative Attention Shrinkage', () => {
  test('follows equations 22 to 24', () => {
    const grid = { tau0: [0.01], gamma: [0.5], delta: [0.9] }
    const months = narrativeShrinkage(
      steady(25),
      range(25).map(() => 2),
      'expanding',
      grid,
    )
    const temperature = 0.01 / Math.E
    const weights = MISSES.map((miss) =>
      Math.exp((-(miss ** 2) * (1 - 0.9 ** 24)) / 0.1 / temperature),
    )
    expectClose(months[23].weights, shares([1, 1, 1]), 1e-15)
    expectClose(
      [months[24].temperature, ...months[24].weights],
      [temperature, ...shares(weights)],
      1e-12,
    )
  })

  test('starts from the weights nearest equal, and sharpens once that has paid', () => {
    const months = narrativeShrinkage(
      steady(40),
      range(40).map(() => 0),
      'expanding',
    )
    expect(months[24]).toMatchObject({ tau0: 1, gamma: 0, delta: 0.9 })
    expect(months[39].weights[0]).toBeGreaterThan(0.99)
  })

  test('tuned the paper’s way, one choice holds throughout and months after the 180th do not affect it', () => {
    const record = {
      forecasts: range(200).map((t) => reference.x[t].slice(0, 3).map((x) => x / 50)),
      actual: reference.y.slice(0, 199),
    }
    const attention = range(200).map(Math.sin)
    const choices = (actual) =>
      new Set(
        narrativeShrinkage({ ...record, actual }, attention, 'validation').map(
          ({ tau0, gamma, delta }) => `${tau0} ${gamma} ${delta}`,
        ),
      )
    expect(choices(record.actual).size).toBe(1)
    expect(choices(record.actual.map((y, t) => (t >= 180 ? -5 * y : y)))).toEqual(
      choices(record.actual),
    )
  })
})

test('the attention index standardises its parts on the past, and a part that never moved counts zero', () => {
  const origin = (selected, forecast) => ({
    lasso: { selected: range(selected), forecast: 0 },
    enet: { selected: range(3), forecast: 0 },
    forest: { importances: [0.5, 0.5, 0], forecast },
  })
  const [first, second] = attentionIndex([origin(1, 0.03), origin(5, 0.06)])
  expectClose(Object.values(first.raw), [2, Math.log(2), 0.01 * Math.SQRT2], 1e-12)
  expectClose([first.index, second.index], [0, 2 / 3], 1e-12)
})
