import { rollup } from 'd3-array'
import type { Quarter } from '../stats/periods'
import { countTexts, noveltyOf, salienceOf, type CountedTexts } from '../text/salience'
import { headingOf, summarise, type Summary } from '../text/summary'
import { contentOf } from '../text/words'

interface Text {
  title: string
  text: string
}

export interface QuarterNews {
  salience: number[]
  novelty(word: string): number
  summarise(article: Text): Summary
}

const COMPARED_LAGS = [4, 8]
/** How many quarters before the first narrated one should be read. */
export const MEMORY = Math.max(...COMPARED_LAGS)

/** Reads the news quarter by quarter, in order, and remembers two years of it. */
export function createNewsReader(): (quarter: Quarter, articles: Text[]) => QuarterNews {
  const remembered = new Map<Quarter, { counted: CountedTexts; headings: string[] }>()

  return (quarter, articles) => {
    const counted = countTexts(articles.map(contentOf))
    remembered.set(quarter, { counted, headings: articles.map(({ title }) => headingOf(title)) })
    for (const old of remembered.keys()) if (old < quarter - MEMORY) remembered.delete(old)

    const earlier = COMPARED_LAGS.flatMap((lag) => remembered.get(quarter - lag)?.counted ?? [])
    const salience = salienceOf(counted, earlier)
    const headings = rollup(
      [...remembered.values()].flatMap((one) => one.headings),
      (same) => same.length,
      (heading) => heading,
    )
    const isStanding = (heading: string) => headings.get(heading)! > 1
    return {
      salience: salience.scores,
      novelty: noveltyOf(counted, earlier),
      summarise: (article) => summarise(article, salience.of, isStanding),
    }
  }
}
