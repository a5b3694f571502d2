import { rollup } from 'd3-array'
import {
  compareQuarters,
  countTexts,
  judgeBy,
  type Comparison,
  type CountedTexts,
} from '../text/salience'
import { headingOf, summarise, type Summary } from '../text/summary'

interface Text {
  date: string
  title: string
  text: string
}

export interface QuarterNews {
  salience: number[]
  novelty(word: string): number
  summarise(article: Text): Summary
  /** A title without the names of columns and desks. */
  newsIn(title: string): string
}

const COMPARED_LAGS = [4, 8]

/** How many earlier quarters a quarter's reading rests on. */
export const MEMORY = Math.max(...COMPARED_LAGS)

// A part of a title that comes back on this many days is a column's name, however new the column is.
const COLUMN_DAYS = 4
const partsOf = (title: string) => title.split(/[:;|]\s/).map((part) => part.trim())
const withoutColumns = (title: string, columns: Set<string>) =>
  partsOf(title)
    .filter((part) => !columns.has(part))
    .join(': ')
const tally = (values: string[]) =>
  rollup(
    values,
    (same) => same.length,
    (value) => value,
  )

export interface CountedNews {
  words: CountedTexts
  columns: string[]
  headings: Map<string, number>
}

export function countNews(articles: Text[]): CountedNews {
  const dated = new Set(
    articles.flatMap(({ date, title }) => partsOf(title).map((part) => `${date}${part}`)),
  )
  const days = tally([...dated].map((one) => one.slice(articles[0].date.length)))
  const columns = new Set([...days.keys()].filter((part) => days.get(part)! >= COLUMN_DAYS))
  return {
    words: countTexts(articles.map(({ title, text }) => text || withoutColumns(title, columns))),
    columns: [...columns],
    headings: tally(articles.map(({ title }) => headingOf(title))),
  }
}

/** All that is kept of a quarter's reading. */
export interface NewsReading extends Comparison {
  columns: string[]
  /** The headings that other articles share. */
  standing: string[]
}

/** `quarters[lag]` is the news of that many quarters ago, if there was any. */
export function readNews(quarters: [CountedNews, ...(CountedNews | undefined)[]]): NewsReading {
  const [{ words, columns, headings }] = quarters
  const uses = (heading: string) =>
    quarters.reduce((count, one) => count + (one?.headings.get(heading) ?? 0), 0)
  return {
    ...compareQuarters(
      words,
      COMPARED_LAGS.flatMap((lag) => quarters[lag]?.words ?? []),
    ),
    columns,
    standing: [...headings.keys()].filter((heading) => uses(heading) > 1),
  }
}

export function quarterNews(reading: NewsReading): QuarterNews {
  const { novelty, salienceOf } = judgeBy(reading)
  const [columns, standing] = [new Set(reading.columns), new Set(reading.standing)]
  return {
    salience: [...reading.salience],
    novelty,
    summarise: (article) => summarise(article, salienceOf, (heading) => standing.has(heading)),
    newsIn: (title) => withoutColumns(title, columns),
  }
}
