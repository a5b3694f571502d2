import { mean } from 'simple-statistics'
import { GDP } from '../../macro/panel'
import type { Choice } from '../../narrater/reward'
import { MEMORY, type QuarterNews } from '../../narrater/story'
import { strengthOf } from '../../narrater/strength'
import { rowsOf, type Told } from '../../narrater/timeline'
import { readSentiment } from '../../narrater/trained'
import type { Row } from '../../narrater/windows'
import type { ArticleHead, StoredArticle } from '../../project/articles'
import { readModels } from '../../project/models'
import {
  readQuarterRecords,
  replaceQuarterRecords,
  type QuarterRecord,
} from '../../project/quarters'

import { replaceScores, type RuleName, type Score } from '../../project/scores'
import { chunks, range, ranking } from '../../stats/arrays'
import { quarterName, type Quarter } from '../../stats/periods'

import { contentOf } from '../../text/words'
import { splitOf, type Narrated, type Narrative, type Story } from './narrative'
import { newsReader } from './news'
import type { Stage, StageContext } from './stage'
import { digestOf } from '../step'

/** A quarter's articles, once they have been weighed. */
export interface Weighed {
  quarter: Quarter
  articles: ArticleHead[]
  /** The articles at some of these places, in full. */
  read(places: number[]): Promise<StoredArticle[]>
  news: QuarterNews
  choice: Choice
  /** The quarters so far, and this one without its text. */
  rows: Row<Float32Array>[]
  /** The encoder's own. */
  sentiments: number[]
}

export interface Rule<Extra> {
  name: RuleName
  /** All that its choices depend on, other than the stage. */
  basis: unknown
  activity: string
  /** The highest probability wins, or without any the highest reward. `extra` is kept with the quarter. */
  choose(weighed: Weighed): Promise<{ rewards: number[]; probabilities?: number[]; extra: Extra }>
}

/**
 * Rolls a rule forward, quarter by quarter. A quarter depends only on those before it, so all up to
 * the first change in the articles or the series are taken from the last run.
 */
export async function narrateBy<Extra>(context: StageContext, stage: Stage, rule: Rule<Extra>) {
  const { project } = context
  const { timeline, first, checksums } = stage
  let chain = digestOf([
    rule.basis,
    stage.model,
    stage.factors,
    stage.narrater.classes,
    stage.narrater.topics,
    range(MEMORY, first - MEMORY).map((q) => checksums.get(q)),
  ])
  const digests = range(timeline.length).map(
    (r) => (chain = digestOf([chain, stage.panel[r], checksums.get(first + r)])),
  )
  const records = (await readQuarterRecords<Narrated<Extra>>(project, rule.name)).filter(
    ({ quarter, digest }) => digest === digests[quarter - first],
  )
  const kept = records.length
  const path = await pathOf(stage, records)

  const readNews = newsReader(project, stage)
  const progress = context.activity(rule.activity)
  const scores: (Score & { key: number })[] = []
  // SQLite reads the next quarter on its own thread while this one is weighed.
  let coming = stage.headsOf(first + kept)
  for (const r of range(timeline.length - kept, kept)) {
    progress(r - kept, timeline.length - kept)
    const quarter = first + r
    const articles = await coming
    const vectors = await stage.vectorsOf(articles)
    const sentiments = vectors.map((vector) => readSentiment(stage.narrater.weights, vector))
    const row = timeline.nextRow(path, articles.length ? mean(sentiments) : undefined)
    const rows = [...rowsOf(path), row]
    const news = articles.length ? await readNews(quarter, articles) : undefined
    void (coming = stage.headsOf(quarter + 1)).catch(() => undefined)
    let value: Narrated<Extra>
    if (news) {
      const candidates = await timeline.weigh(rows, vectors)
      const choice = {
        path,
        vectors,
        candidates,
        consensus: timeline.consensusOf(mean(sentiments)),
        salience: news.salience,
      }
      const read = (places: number[]) => stage.inFull(places.map((i) => articles[i]))
      const weighed = { quarter, articles, read, news, choice, rows, sentiments }
      const { rewards, probabilities, extra } = await rule.choose(weighed)
      const order = ranking(probabilities ?? rewards)
      row.text = vectors[order[0]]
      candidates.forEach(({ class: index, sentiment, components }, i) => {
        scores.push({
          key: articles[i].key,
          class: index,
          sentiment,
          reward: rewards[i],
          salience: news.salience[i],
          components: components.map((part) => part * stage.gdp.sd),
          probability: probabilities?.[i] ?? null,
        })
      })
      value = {
        realTime: candidates[order[0]].components,
        news: {
          ...extra,
          chosen: articles[order[0]].key,
          articles: articles.length,
          sources: [...new Set(articles.map(({ source }) => source))],
          meanSentiment: mean(sentiments),
          stories: await bestStories(weighed, order, stage.narrater.classes),
          strength: strengthOf(choice, order[0], stage.narrater.topics.length, probabilities),
        },
      }
    } else {
      value = { realTime: await timeline.estimate(rows) }
    }
    path.push({ row, realTime: value.realTime })
    records.push({ quarter, digest: digests[r], value })
  }

  const from = kept ? first + kept : 0
  return {
    narrative: await assemble(
      context,
      stage,
      path,
      records.map(({ value }) => value),
    ),
    async store() {
      await replaceQuarterRecords(project, rule.name, from, records.slice(kept))
      await replaceScores(project, rule.name, from, scores)
    },
  }
}

async function pathOf(stage: Stage, records: QuarterRecord<Narrated>[]): Promise<Told[]> {
  const keys = records.flatMap(({ value }) => value.news?.chosen ?? [])
  const vectors = await stage.vectorsOf(keys.map((key) => ({ key })))
  const path: Told[] = []
  for (const { realTime, news } of records.map(({ value }) => value)) {
    const row = {
      ...stage.timeline.nextRow(path, news?.meanSentiment),
      text: news && vectors.shift(),
    }
    path.push({ row, realTime })
  }
  return path
}

const STORIES = 4

/** The first few in `order`. A reprint of a better article is no runner-up. */
export async function distinctBest({ read }: Weighed, order: number[], count: number) {
  const best = new Map<string, [place: number, article: StoredArticle]>()
  for (const places of chunks(order, 2 * count)) {
    for (const [i, article] of (await read(places)).entries())
      if (!best.has(contentOf(article))) best.set(contentOf(article), [places[i], article])
    if (best.size >= count) break
  }
  return [...best.values()].slice(0, count)
}

async function bestStories(weighed: Weighed, order: number[], classes: string[]): Promise<Story[]> {
  const { choice, news } = weighed
  return (await distinctBest(weighed, order, STORIES)).map(([i, article]) => {
    const { id, date, source, title } = article
    const { class: index, sentiment } = choice.candidates[i]
    return {
      id,
      date,
      source,
      title,
      class: classes[index],
      sentiment,
      ...news.summarise(article),
    }
  })
}

const NORMAL_95TH_PERCENTILE = 1.645

async function assemble(
  { project, settings }: StageContext,
  { timeline, panel, first, gdp, factors, key, narrater: { classes, topics } }: Stage,
  path: Told[],
  narrated: Narrated[],
): Promise<Narrative> {
  const { validation } = (await readModels(project)).find((model) => model.key === key)!.card
  const smoothed = await timeline.smooth(path)
  const inPoints = (components: number[]) =>
    splitOf(
      components.map((value) => value * gdp.sd),
      classes,
    )
  const quarters = narrated.map(({ realTime, news }, r) => ({
    quarter: quarterName(first + r),
    gdp: Number.isNaN(panel[r + 1][GDP]) ? null : panel[r + 1][GDP],
    realTime: inPoints(realTime),
    smoothed: inPoints(smoothed[r]),
    margin:
      NORMAL_95TH_PERCENTILE *
      gdp.sd *
      Math.sqrt(validation.unseen.network.cycle ** 2 + timeline.extraVariance(r)),
    inSample: first + r <= settings['narrater.trainEnd']!,
    projected: Number.isNaN(panel[r][GDP]),
    articles: news?.articles ?? 0,
    sentiment: news?.meanSentiment ?? null,
    stories: news?.stories ?? [],
  }))
  return {
    meanGrowth: gdp.mean,
    gdpSeries: factors.names[GDP],
    classes,
    topics,
    sources: [...new Set(narrated.flatMap(({ news }) => news?.sources ?? []))]
      .filter(Boolean)
      .sort(),
    quarters: quarters.slice(quarters.findIndex(({ articles }) => articles > 0)),
  }
}
