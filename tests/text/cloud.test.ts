import { expect, test } from 'vitest'
import { countNews, quarterNews, readNews } from '../../src-main/narrater/story'
import { mergeClouds, weighTerms } from '../../src-main/text/cloud'
import { digestSentences } from '../../src-main/text/digest'
import { compareQuarters, countTexts, judgeBy } from '../../src-main/text/salience'
import { createTermFinder } from '../../src-main/text/terms'

const english = createTermFinder('english')
const weigh = (texts, novelty = () => 1) =>
  weighTerms(
    texts.map(([probability, text]) => ({ probability, terms: english(text) })),
    novelty,
  )

test('a word weighs the probability of its articles, under its lemma or its phrase', () => {
  const cloud = weigh([
    [0.5, 'Tariffs and the Supply Chain'],
    [0.3, 'The tariff and a tariff on supply chains'],
    [0.2, 'A supply of 300 bananas'],
  ])
  expect(Object.fromEntries(cloud.map(({ word, weight }) => [word, weight]))).toEqual({
    tariff: 0.8,
    'supply chain': 0.8,
    supply: expect.closeTo(0.2),
    banana: 0.2,
  })
  const left = mergeClouds([cloud, cloud], ['Tariffs', 'supply'])
  expect(left).toEqual([{ word: 'banana', weight: 1, forms: ['bananas'] }])
})

test('a word of every quarter does not drown a new one', () => {
  const [before, now] = [
    Array(20).fill('sales'),
    [...Array(14).fill('sales'), ...Array(6).fill('sales of masks')],
  ]
  const { novelty } = judgeBy(compareQuarters(countTexts(now), [countTexts(before)]))
  expect(
    weigh(
      now.map((text) => [0.05, text]),
      novelty,
    ).map(({ word }) => word),
  ).toEqual(['mask', 'sale'])
})

test('another language has its own stop words', () => {
  expect(
    createTermFinder('norwegian')('Vi er på høy rente, og olje').map(({ lemma }) => lemma),
  ).toEqual(['høy', 'rente', 'høy rente', 'olje'])
})

test('a summary leaves out a rewording, and is in order of date', () => {
  const sentences = [
    ['a', '2020-03-01', 0.5, 'Oil prices soared this month'],
    ['b', '2020-02-01', 0.4, 'This month oil prices soared again'],
    ['c', '2020-01-01', 0.1, 'A strike closed the ports'],
  ].map(([id, date, probability, sentence]) => ({ id, date, probability, sentence }))
  const cloud = ['oil', 'strike'].map((word) => ({ word, forms: [word], weight: 0.5 }))
  expect(digestSentences(sentences, cloud, 3).map(({ id }) => id)).toEqual(['c', 'a'])
})

test('a column’s name is no news, even in its first quarter', () => {
  const column = [1, 2, 3, 4].map((day) => ({
    date: `2001-10-0${day}`,
    title: 'World Briefing',
    text: '',
  }))
  const story = { date: '2001-10-04', title: 'World Briefing | Airlines Cut Flights', text: '' }
  const news = quarterNews(readNews([countNews([...column, story])]))
  expect([news.newsIn(story.title), news.salience.map(Math.sign)]).toEqual([
    'Airlines Cut Flights',
    [0, 0, 0, 0, 1],
  ])
})
