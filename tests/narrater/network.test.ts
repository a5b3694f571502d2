import fc from 'fast-check'
import { rootMeanSquare, sum } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { createInference } from '../../src-main/narrater/inference'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'
import { network, randomRows, randomVector, randomWeights } from '../support/network'
import { expectClose, runtime } from '../support/numbers'

const PROTOCOLS = {
  standard: network,
  paper: { ...network, anchored: false, scaleByWindow: true },
  ...Object.fromEntries(
    ['no-text', 'no-series', 'text-compressed', 'series-expanded'].map((ablation) => [
      ablation,
      { ...network, ablation, topics: 2 },
    ]),
  ),
}
const inferenceFor = async (config) =>
  createInference({ network: config, weights: await randomWeights(config) }, runtime)
const firstRows = (estimate, count) => estimate.slice(0, count).map(({ components }) => components)

test.each(Object.entries(PROTOCOLS))(
  'fast candidate scoring equals a full forward pass (%s)',
  async (_, config) => {
    await using inference = await inferenceFor(config)
    const length = fc.integer({ min: 1, max: config.window })
    const property = fc.asyncProperty(
      length,
      fc.constantFrom(1, 3, 20),
      fc.nat(),
      fc.nat(2),
      async (count, candidates, seed, wanted) => {
        const later = Math.min(wanted, count - 1)
        const random = randomStream(seed)
        const rows = randomRows(count, random)
        const vectors = range(candidates).map(() => randomVector(random))
        const moods = vectors.map(() => random.normal())
        const actual = rows.map((_, row) => (row === 1 ? NaN : random.normal()))
        const fast = await inference.tryCandidates({ rows, knowledge: 'later texts' }, vectors, {
          later,
          moods,
          actual,
        })
        for (const [i, text] of vectors.entries()) {
          const full = await inference.estimate({
            rows: rows.with(-1 - later, { ...rows.at(-1 - later), text, mood: moods[i] }),
            knowledge: 'later texts',
          })
          const errors = full.map(({ components }, row) => sum(components) - actual[row])
          expectClose(fast[i].rmse, rootMeanSquare(errors.filter(Number.isFinite)), 2e-5)
          for (const field of ['components', 'probabilities', 'sentiment', 'class', 'topic'])
            expectClose(fast[i][field], full.at(-1)[field], 2e-5, field)
        }
      },
    )
    await fc.assert(property, { seed: 1, numRuns: config.ablation === 'none' ? 30 : 6 })
  },
)

test('a candidate is read alike in any batch', async () => {
  await using inference = await inferenceFor(network)
  const random = randomStream('many')
  const window = { rows: randomRows(network.window, random), knowledge: 'later texts' }
  const [vectors, trial] = [range(1100).map(() => randomVector(random)), { actual: [1, -1] }]
  const [alone] = await inference.tryCandidates(window, vectors.slice(-1), trial)
  const among = (await inference.tryCandidates(window, vectors, trial)).at(-1)
  expectClose([among.rmse, ...among.components], [alone.rmse, ...alone.components], 2e-5)
})

describe('causal masks', () => {
  const rows = randomRows(network.window, randomStream('rows'))
  const other = randomRows(network.window, randomStream('other')).map((row, i) => ({
    ...row,
    text: randomVector(randomStream(i)),
  }))
  const changedFrom = (cut, fields) =>
    rows.map((row, t) =>
      t < cut
        ? row
        : { ...row, ...Object.fromEntries(fields.map((field) => [field, other[t][field]])) },
    )

  test.each([1, 3, 5])('from row %i on', async (cut) => {
    await using inference = await inferenceFor(network)
    const read = async (changed, knowledge, count = cut) =>
      firstRows(await inference.estimate({ rows: changed, knowledge }), count)

    // In real time nothing later is seen, and the rows before are what a shorter window gives.
    const realTime = await read(rows, 'real time')
    expect(await read(changedFrom(cut, Object.keys(rows[0])), 'real time')).toEqual(realTime)
    expectClose((await read(rows.slice(0, cut), 'later texts')).at(-1), realTime.at(-1), 1e-6)

    // With later texts, equation 7 looks ahead and nothing else does.
    const smoothed = await read(rows, 'later texts')
    expect(await read(changedFrom(cut, ['series', 'cycle', 'anchor']), 'later texts')).toEqual(
      smoothed,
    )
    expect(await read(changedFrom(cut, ['text']), 'later texts')).not.toEqual(smoothed)
    expect(await read(changedFrom(cut, ['series']), 'real time', cut + 1)).not.toEqual(
      await read(rows, 'real time', cut + 1),
    )
  })
})
