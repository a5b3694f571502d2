import { rollup } from 'd3-array'
import type { Quarter } from '../stats/periods'
import { countTexts, noveltyOf, salienceOf, type CountedTexts } from '../text/salience'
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

/** How many quarters before the first narrated one should be read. */
export const MEMORY = Math.max(...COMPARED_LAGS)

// A part of a title that comes back on this many days is a column's name, however new the column is.
const COLUMN_DAYS = 4
const partsOf = (title: string) => title.split(/[:;|]\s/).map((part) => part.trim())
const tally = (values: string[]) =>
  rollup(
    values,
    (same) => same.length,
    (value) => value,
  )

/** Reads the news quarter by quarter, in order, and remembers two years of it. */
export function createNewsReader(): (quarter: Quarter, articles: Text[]) => QuarterNews {
  const remembered = new Map<Quarter, { counted: CountedTexts; headings: string[] }>()
  return (quarter, articles) => {
    const dated = new Set(
      articles.flatMap(({ date, title }) => partsOf(title).map((part) => `${date}${part}`)),
    )
    const days = tally([...dated].map((one) => one.slice(articles[0].date.length)))
    const newsIn = (title: string) =>
      partsOf(title)
        .filter((part) => days.get(part)! < COLUMN_DAYS)
        .join(': ')

    const counted = countTexts(articles.map(({ title, text }) => text || newsIn(title)))
    remembered.set(quarter, { counted, headings: articles.map(({ title }) => headingOf(title)) })
    for (const old of remembered.keys()) if (old < quarter - MEMORY) remembered.delete(old)

    const earlier = COMPARED_LAGS.flatMap((lag) => remembered.get(quarter - lag)?.counted ?? [])
    const salience = salienceOf(counted, earlier)
    const headings = tally([...remembered.values()].flatMap((one) => one.headings))
    return {
      salience: salience.scores,
      novelty: noveltyOf(counted, earlier),
      summarise: (article) =>
        summarise(article, salience.of, (heading) => headings.get(heading)! > 1),
      newsIn,
    }
  }
}
