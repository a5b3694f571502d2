import { expect, test } from 'vitest'
import { planFilter, runFilter, runSmoother } from '../../src-main/macro/kalman'
import { stateSpace } from '../../src-main/macro/state-space'
import reference from '../reference/macro.json'
import { expectClose } from '../support/numbers'

const expected = reference.kalman
const rows = expected.rows.map((row) => row.map((value) => value ?? NaN))
const space = stateSpace(expected.model)
const plan = planFilter(
  space,
  space.series,
  rows.map((row) => row.map(Number.isFinite)),
)
const readings = runFilter(plan, rows)

test('the filter equals statsmodels’, through gaps and a ragged end', () => {
  expectClose(
    readings.map(({ cycle }) => cycle),
    expected.cycle,
    1e-8,
  )
  expectClose(
    readings.map(({ forecast }) => forecast),
    expected.forecasts,
    1e-8,
  )
  expectClose(
    plan.quarters.map(({ forecastVariance }) => forecastVariance),
    expected.forecastVariances,
    1e-8,
  )
})

test('the smoother equals statsmodels’', () => {
  expectClose(runSmoother(plan, readings), expected.smoothed, 1e-8)
})

test('observed values pass through, and missing ones are filled', () => {
  expectClose(readings[4].series, rows[4], 1e-9)
  expect(readings[6].series.every(Number.isFinite)).toBe(true)
})
