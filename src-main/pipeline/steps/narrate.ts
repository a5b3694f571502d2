import { standardise, type FactorEstimate } from '../../macro/factor-model'
import { GDP, panelRows } from '../../macro/panel'
import type { ScoredArticle } from '../../narrater/narrate'
import type { QuarterNews } from '../../narrater/story'
import { extentOf, readArticles, type StoredArticle } from '../../project/articles'
import { resultValue } from '../../project/results'
import { replaceScores, type Score } from '../../project/scores'
import { dropOlderVectors } from '../../project/vectors'
import { range } from '../../stats/arrays'
import { quarterName, type Quarter } from '../../stats/periods'
import { CLASSES } from '../../text/classes'
import { contentOf } from '../../text/words'
import {
  loadColumns,
  NEWS_SETTINGS,
  newsSelection,
  PANEL_SETTINGS,
  quartersWithNews,
} from '../narrater-inputs'
import { cachedVectors, cacheName } from '../models'
import { loadNarrater } from '../narrater-files'
import type { Narrative, Split, Story } from '../narrative'
import { defineStep, digestOf, type Reading } from '../step'
import type { TrainResult } from './train'

const settingKeys = [
  ...NEWS_SETTINGS,
  ...PANEL_SETTINGS,
  'narrater.trainEnd',
  'narrater.end',
  'reward.fit',
  'reward.consensus',
  'reward.salience',
  'reward.fundamental',
] as const
type Keys = (typeof settingKeys)[number]

const STORIES = 4
const NORMAL_95TH_PERCENTILE = 1.645

const allNews = ({ settings }: Reading<Keys>) => newsSelection(settings, settings['narrater.end'])

export const narrateStep = defineStep<Keys, Narrative>({
  title: 'Narration',
  version: 1,
  needs: () => ['train'],
  settings: settingKeys,

  async data(context) {
    const columns = await loadColumns(context.project, context.settings)
    return {
      'the articles': (await extentOf(context.project, allNews(context))).checksum,
      'the series': digestOf(columns.map(({ levels }) => [...levels])),
    }
  },

  async run(context) {
    const { project, settings, runtime } = context
    const { narrate } = await import('../../narrater/narrate')
    const { createInference } = await import('../../narrater/inference')
    const { createNewsReader, MEMORY } = await import('../../narrater/story')
    const { createEmbedder } = await import('../../text/embedder')

    const factors = (await resultValue<FactorEstimate>(project, 'dfm'))!
    const { validation } = (await resultValue<TrainResult>(project, 'train'))!
    const withNews = await quartersWithNews(project, allNews(context))
    const last = withNews.at(-1) ?? -Infinity
    if (last <= factors.first) {
      throw new Error(
        `There is nothing to narrate: the series start in ${quarterName(factors.first)}, and no chosen ` +
          'article is later. Import later articles, or check narrater.end.',
      )
    }
    const rows = panelRows(
      (await loadColumns(project, settings)).map(({ values }) => values),
      factors.first,
      last,
    )

    const narrater = await loadNarrater(project)
    const model = cacheName('narrater', narrater, narrater.maxTokens)
    await using encoder = await createEmbedder(
      narrater,
      { pooling: 'cls', maxTokens: narrater.maxTokens },
      runtime,
    )
    await using inference = await createInference(narrater, runtime)
    await project.transaction(() => dropOlderVectors(project, model))

    const readNews = createNewsReader()
    const newsOf = async (quarter: Quarter) => {
      if (!withNews.includes(quarter)) return undefined
      const articles = await readArticles(project, {
        ...allNews(context),
        from: quarter,
        to: quarter,
      })
      return { articles, news: readNews(quarter, articles) }
    }
    for (const quarter of range(MEMORY, factors.first + 1 - MEMORY)) await newsOf(quarter)

    const scores: (Score & { key: number })[] = []
    const sources = new Set<string>()
    const narrated = await narrate({
      narrater,
      inference,
      model: factors.model,
      panel: standardise(rows, factors.moments),
      rewardWeights: {
        fit: settings['reward.fit'],
        consensus: settings['reward.consensus'],
        salience: settings['reward.salience'],
        fundamental: settings['reward.fundamental'],
      },
      progress: context.activity('Narrating quarter by quarter'),
      async read(t) {
        const found = await newsOf(factors.first + t)
        if (!found) return undefined
        const { articles, news } = found
        return {
          vectors: await cachedVectors(project, model, articles, (texts) => encoder.embed(texts)),
          salience: news.salience,
          tell(scored) {
            articles.forEach(({ key, source }, i) => {
              scores.push({ key, ...scored[i] })
              sources.add(source)
            })
            return { articles: articles.length, stories: bestStories(articles, scored, news) }
          },
        }
      },
    })

    const { mean, sd } = factors.moments[GDP]
    const inPoints = (components: number[]): Split => {
      const [demand, supply, noise] = components.map((value) => value * sd)
      return { cycle: demand + supply, demand, supply, noise }
    }
    const quarters = narrated.map(
      ({ realTime, smoothed, extraVariance, meanSentiment, story }, t) => ({
        quarter: quarterName(factors.first + t + 1),
        gdp: Number.isNaN(rows[t + 1][GDP]) ? null : rows[t + 1][GDP],
        realTime: inPoints(realTime),
        smoothed: inPoints(smoothed),
        margin:
          NORMAL_95TH_PERCENTILE *
          sd *
          Math.sqrt(validation.unseen.network.cycle ** 2 + extraVariance),
        inSample: factors.first + t + 1 <= settings['narrater.trainEnd']!,
        projected: Number.isNaN(rows[t][GDP]),
        articles: story?.articles ?? 0,
        sentiment: meanSentiment ?? null,
        stories: story?.stories ?? [],
      }),
    )
    return {
      value: {
        meanGrowth: mean,
        gdpSeries: factors.names[GDP],
        sources: [...sources].filter(Boolean).sort(),
        quarters: quarters.slice(quarters.findIndex(({ articles }) => articles > 0)),
      },
      store: () => replaceScores(project, scores),
    }
  },
})

/** The best few articles. A reprint of a better one is no runner-up. */
function bestStories(
  articles: StoredArticle[],
  scored: ScoredArticle[],
  news: QuarterNews,
): Story[] {
  const ranked = range(articles.length).sort((a, b) => scored[b].reward - scored[a].reward)
  const best: number[] = []
  for (const i of ranked) {
    if (!best.some((better) => contentOf(articles[better]) === contentOf(articles[i]))) best.push(i)
    if (best.length === STORIES) break
  }
  return best.map((i) => {
    const { id, date, source, title } = articles[i]
    const { class: index, sentiment } = scored[i]
    return {
      id,
      date,
      source,
      title,
      class: CLASSES[index],
      sentiment,
      ...news.summarise(articles[i]),
    }
  })
}
