import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../src-main/stats/arrays'
import {
  classifyByAnchors,
  classifyByKeywords,
  keywordHits,
  nearnessTo,
  spaced,
} from '../../src-main/text/labels'
import { blendSentiment, wordListTone } from '../../src-main/text/sentiment'
import { valences } from '../../src-main/text/valence'
import { wordsOf } from '../../src-main/text/words'
import { expectClose } from '../support/numbers'

const [DEMAND, SUPPLY, NOISE] = [0, 1, 2]
const ANCHORS = [
  [1, 0],
  [0, 1],
]
const nearness = (vectors) => ANCHORS.map((anchor) => nearnessTo(anchor, vectors))
const classesOf = (labels) => labels.map((label) => label.class)

test('the closest tenth to each anchor gets its class, and the rest is noise', () => {
  // A fan of directions from the demand anchor to the supply anchor, of any length.
  const vectors = range(100).map((i) =>
    [Math.cos((i * Math.PI) / 198), Math.sin((i * Math.PI) / 198)].map((x) => x * (1 + (i % 7))),
  )
  const expected = range(100).map((i) => (i < 10 ? DEMAND : i >= 90 ? SUPPLY : NOISE))
  expect(classesOf(classifyByAnchors(nearness(vectors), 90))).toEqual(expected)
})

test('a text equally near both anchors is noise', () => {
  expect(
    classifyByAnchors(
      nearness([
        [1, 1],
        [-1, -2],
        [-2, -1],
      ]),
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
  const labels = classifyByKeywords(
    [['retail sales', 'demand', '*'], ['shortage*']].map((list) =>
      keywordHits(list, texts.map(wordsOf).map(spaced)),
    ),
  )
  expect(classesOf(labels)).toEqual([DEMAND, SUPPLY, NOISE, NOISE, NOISE])
})

test.each([
  ['Sales rose', 1],
  ['Costs rose', -1],
  ['A drop in inflation', 1],
  ['Sales didn’t improve', -1],
  // AFINN rates "happy" 3.
  ['A happy constructor', 0.3],
])('the valences of "%s" sum to %d', (text, total) => {
  expect(valences(wordsOf(text)).reduce((a, b) => a + b)).toBeCloseTo(total)
})

test('word-list tone counts the title and the first words most', () => {
  expect(wordListTone({ title: 'Strong', text: 'weak' }, 128)).toBeCloseTo(
    (1 - 30 / 31) / (1 + 30 / 31),
  )
  expect(wordListTone({ title: 'Strong', text: '' }, 128)).toBe(1)
  expect(wordListTone({ title: '', text: '?' }, 128)).toBe(0)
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
