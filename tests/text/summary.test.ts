import { expect, test } from 'vitest'
import { countNews, quarterNews, readNews } from '../../src-main/narrater/story'
import { argmax } from '../../src-main/stats/arrays'
import { sentencesOf } from '../../src-main/text/summary'

const seasonal = {
  title: 'North: Retail Trade and Local Tourism',
  text: 'Holiday shopping was brisk in all of the stores.',
}
const routine = { title: 'South: Farms', text: 'The harvest was of an ordinary size.' }
const event = {
  title: 'West: Retail Trade and Local Tourism',
  text:
    'Holiday shopping was brisk in all of the stores. An earthquake closed the port, and the earthquake cut power. ' +
    'The harvest was of an ordinary size. Repairs after the earthquake will take months. Builders expect earthquake work in spring.',
}

function thirdYear(articles) {
  const count = (texts) => countNews(texts.map((text) => ({ ...text, date: '2000-01-15' })))
  const usual = count([seasonal, seasonal, routine])
  return quarterNews(readNews(Object.assign([count(articles)], { 4: usual, 8: usual })))
}

test('what is new is salient, and what comes every year is not', () => {
  expect(argmax(thirdYear([seasonal, seasonal, routine, event]).salience)).toBe(3)
})

test('a summary is the key sentences in their order, and a standing title gets the best of them', () => {
  const { sentences, headline } = thirdYear([seasonal, routine, event]).summarise(event)
  expect(sentences.map((sentence) => sentence.split(' ')[0])).toEqual(['An', 'Repairs', 'Builders'])
  expect(headline).toMatch(/^West: Retail Trade and Local Tourism — .*earthquake/)
})

test('a title that carries news is the headline', () => {
  const article = { ...event, title: 'Earthquake shuts the western port' }
  expect(thirdYear([routine, article]).summarise(article).headline).toBe(article.title)
})

test('abbreviations and decimals do not end a sentence', () => {
  expect(sentencesOf('Sales in St. Louis rose 3.5 percent. U.S. exports fell.')).toEqual([
    'Sales in St. Louis rose 3.5 percent.',
    'U.S. exports fell.',
  ])
})
