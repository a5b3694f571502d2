import type { Quarter } from '../stats/periods'
import { countTexts, salienceOf, type CountedTexts } from '../text/salience'
import { headingOf, summarise, type Summary } from '../text/summary'
import { contentOf } from '../text/words'

interface Text {
  title: string
  text: string
}

export interface QuarterNews {
  salience: number[]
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
    const headings = [...remembered.values()].flatMap((one) => one.headings)
    const isStanding = (heading: string) =>
      headings.indexOf(heading) !== headings.lastIndexOf(heading)
    return {
      salience: salience.scores,
      summarise: (article) => summarise(article, salience.of, isStanding),
    }
  }
}
