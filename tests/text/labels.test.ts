import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../src-main/stats/arrays'
import { classifyByAnchors, classifyByKeywords } from '../../src-main/text/labels'
import { blendSentiment, wordListTone } from '../../src-main/text/sentiment'
import { wordsOf } from '../../src-main/text/words'
import { expectClose } from '../support/numbers'

const [DEMAND, SUPPLY, NOISE] = [0, 1, 2]
const ANCHORS = [
  [1, 0],
  [0, 1],
]
const classesOf = (labels) => labels.map((label) => label.class)

test('the closest tenth to each anchor gets its class, and the rest is noise', () => {
  // A fan of directions from the demand anchor to the supply anchor, of any length.
  const vectors = range(100).map((i) =>
    [Math.cos((i * Math.PI) / 198), Math.sin((i * Math.PI) / 198)].map((x) => x * (1 + (i % 7))),
  )
  const expected = range(100).map((i) => (i < 10 ? DEMAND : i >= 90 ? SUPPLY : NOISE))
  expect(classesOf(classifyByAnchors(vectors, ANCHORS, 90))).toEqual(expected)
})

test('a text equally near both anchors is noise', () => {
  expect(
    classifyByAnchors(
      [
        [1, 1],
        [-1, -2],
        [-2, -1],
      ],
      ANCHORS,
      90,
    )[0].class,
  ).toBe(NOISE)
})

test('keywords of one list alone give its class', () => {
  const texts = [
    'Retail SALES rose',
    'Two shortages',
    'Retail sales met a shortage',
    'Wholesales, retail',
    'A demanding job',
  ]
  const labels = classifyByKeywords(texts.map(wordsOf), [['retail sales', 'demand'], ['shortage*']])
  expect(classesOf(labels)).toEqual([DEMAND, SUPPLY, NOISE, NOISE, NOISE])
})

test('word-list tone is the mean valence', () => {
  // AFINN rates "good" 3 and "weak" -2.
  expect(wordListTone(wordsOf('Good, good but weak constructor'))).toBeCloseTo(4 / 5)
  expect(wordListTone([])).toBe(0)
})

test('sentiment is tanh of the standardised score, whatever its scale', () => {
  const property = fc.property(
    fc.double({ min: 0.001, max: 100, noNaN: true }),
    fc.integer({ min: -5, max: 5 }),
    (scale, shift) => {
      const scores = [-1, -1, 1, 1].map((x) => shift + scale * x)
      expectClose(blendSentiment([{ scores, weight: 0.3 }]), [-1, -1, 1, 1].map(Math.tanh), 1e-9)
    },
  )
  fc.assert(property, { seed: 1 })
})

test('words are runs of letters and digits, without web addresses', () => {
  expect(wordsOf('The Fed’s price-earnings: https://example.org/a Blåbær 3')).toEqual([
    'the',
    'fed',
    's',
    'price',
    'earnings',
    'blåbær',
    '3',
  ])
})
