import {
  countNews,
  MEMORY,
  quarterNews,
  readNews,
  type CountedNews,
  type NewsReading,
  type QuarterNews,
} from '../../narrater/story'
import type { ArticleHead } from '../../project/articles'
import { toBlob, toFloats } from '../../project/blobs'
import { readFile, readJson, storeFiles, toJson } from '../../project/files'
import type { Project } from '../../project/project'
import { range } from '../../stats/arrays'
import type { Quarter } from '../../stats/periods'
import type { Stage } from './stage'
import { digestOf } from '../step'

const VERSION = 2
const NUMBERS = ['rarity', 'direction', 'novelty', 'salience'] as const
type Numbers = Pick<NewsReading, (typeof NUMBERS)[number]>
/** The words are joined by spaces, which is several times quicker to read than a list. */
type Lists = Pick<NewsReading, 'columns' | 'standing'> & { digest: string; words: string }

/**
 * What is new in each quarter, for quarters in order. Counting every word costs more than narrating,
 * so a reading is kept in the project for as long as its articles and the earlier ones are the same.
 */
export function newsReader(project: Project, { checksums, articlesOf, inFull }: Stage) {
  const counted = new Map<Quarter, CountedNews>()

  async function readAfresh(quarter: Quarter, articles: ArticleHead[]) {
    for (const old of counted.keys()) if (old < quarter - MEMORY) counted.delete(old)
    const earlier = range(MEMORY, quarter - MEMORY).reverse()
    for (const one of earlier)
      if (checksums.has(one) && !counted.has(one))
        counted.set(one, countNews(await articlesOf(one)))
    counted.set(quarter, countNews(await inFull(articles)))
    return readNews([counted.get(quarter)!, ...earlier.map((one) => counted.get(one))])
  }

  return async (quarter: Quarter, articles: ArticleHead[]): Promise<QuarterNews> => {
    const digest = digestOf([
      VERSION,
      range(MEMORY + 1, quarter - MEMORY).map((one) => checksums.get(one)),
    ])
    const file = (part: string) => `news/${quarter}/${part}`
    const kept = await readJson<Lists>(project, file('lists'))
    if (kept?.digest === digest) {
      const numbers = NUMBERS.map(async (name) => [
        name,
        toFloats((await readFile(project, file(name)))!),
      ])
      return quarterNews({
        ...kept,
        words: kept.words.split(' '),
        ...(Object.fromEntries(await Promise.all(numbers)) as Numbers),
      })
    }
    const reading = await readAfresh(quarter, articles)
    const { words, columns, standing } = reading
    await project.transaction(() =>
      storeFiles(project, {
        [file('lists')]: toJson({ digest, words: words.join(' '), columns, standing }),
        ...Object.fromEntries(NUMBERS.map((name) => [file(name), toBlob(reading[name])])),
      }),
    )
    return quarterNews(reading)
  }
}
