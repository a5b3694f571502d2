import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createConceptScorer } from '../../src-main/text/concepts'
import { expectClose } from '../support/numbers'

const lexicon = {
  name: 'test',
  positive: ['good', 'både', 'risk'],
  negative: ['bad', 'risk', '𝒶'],
  uncertainty: ['maybe', 'bad'],
}
const CONCEPTS = [
  'market',
  'stock_market',
  'market_market',
  'price_earnings',
  'fed',
  'risk',
  'market_mentions',
]

/** Equations 1 to 3, word for word. */
function naive(texts, reach, score, countMentions) {
  return CONCEPTS.map((concept) => {
    const phrase = concept.replace('_mentions', '').split('_')
    let total = 0
    for (const text of texts) {
      const words =
        text
          .toLowerCase()
          .replace(/\b(https?:\/\/|www\.)\S+/g, ' ')
          .match(/[\p{L}\p{N}]+/gu) ?? []
      words.forEach((_, at) => {
        if (!phrase.every((word, i) => words[at + i] === word)) return
        const window = [
          ...words.slice(Math.max(0, at - reach), at),
          ...words.slice(at + phrase.length, at + phrase.length + reach),
        ]
        const raw =
          countMentions && concept.endsWith('_mentions')
            ? 1
            : window.reduce((sum, word) => sum + score(word), 0)
        total += raw / words.length
      })
    }
    return total
  })
}

test('concept scores equal a naive implementation’s', () => {
  const piece = fc.constantFrom(
    ...'market MARKET stock price earnings Fed good BÅDE bad risk maybe markets 3 İ 𝒶 😀 \ud835 www.good.org/market http://bad'.split(
      ' ',
    ),
    ...[' ', ' ', ' ', ' ', ' ', ' ', ' ', '-', '’s ', '.\n', '_'],
  )
  const texts = fc.array(fc.string({ unit: piece, maxLength: 120, size: 'max' }), { maxLength: 4 })
  const property = fc.property(texts, fc.integer({ min: 1, max: 10 }), (articles, reach) => {
    const scorer = createConceptScorer(CONCEPTS, lexicon, reach)
    const { sentiment, uncertainty } = scorer.total(articles)
    const tone = (word) => lexicon.positive.includes(word) - lexicon.negative.includes(word)
    expectClose(sentiment, naive(articles, reach, tone, true), 1e-12)
    expectClose(
      uncertainty,
      naive(articles, reach, (word) => +lexicon.uncertainty.includes(word), false),
      1e-12,
    )
    const fromPassages = CONCEPTS.map((_, c) =>
      articles
        .flatMap((text) => scorer.passages(text, c))
        .reduce((sum, { score }) => sum + score, 0),
    )
    expectClose(fromPassages, sentiment, 1e-12)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a passage keeps the text as written and marks the counted words', () => {
  const [passage] = createConceptScorer(['price_earnings'], lexicon, 2).passages(
    'Bad: a Good price-earnings ratio, not bad.',
    0,
  )
  expect(passage.pieces.map(({ text }) => text).join('')).toBe('a Good price-earnings ratio, not')
  expect(
    passage.pieces.filter(({ kind }) => kind).map(({ text, kind }) => `${text}:${kind}`),
  ).toEqual(['Good:positive', 'price:concept', 'earnings:concept'])
  expect(passage.score).toBe(1 / 8)
})
