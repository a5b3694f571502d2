import { rollup } from 'd3-array'
import { standardise } from '../../macro/factor-model'
import { GDP, panelRows } from '../../macro/panel'
import { createInference } from '../../narrater/inference'
import { createTimeline } from '../../narrater/timeline'
import type { Runtime } from '../../neural/device'
import {
  articlesByKey,
  readArticleHeads,
  readArticles,
  type Selection,
} from '../../project/articles'
import { monthlyCounts } from '../../project/tallies'
import type { Project } from '../../project/project'

import { dropOlderVectors } from '../../project/vectors'
import { quarterName, quarterOf, type Quarter } from '../../stats/periods'
import { createEmbedder, type Embedder } from '../../text/embedder'
import { contentOf } from '../../text/words'
import { activeModel, loadNarrater } from '../models/library'
import { remembered } from '../memory'
import { cachedVectors, cacheName } from '../models/pretrained'

import { loadColumns, newsSelection, type STAGE_SETTINGS } from './narrater-inputs'
import type { Running } from '../step'

export type StageContext = Running<(typeof STAGE_SETTINGS)[number]>
export type Stage = Awaited<ReturnType<typeof openStage>>

/**
 * The active network, the real series and the articles, as narration and all after it use them.
 * A `visitor` stands in for it, and leaves its cached vectors alone.
 */
export async function openStage({ project, settings, runtime }: StageContext, visitor?: number) {
  const key = visitor ?? (await activeModel(project, settings))!
  const { narrater, model, inference, encode } = await remembered(
    project,
    'narrater',
    [key, runtime],
    () => wake(project, key, runtime),
  )
  if (!visitor) await project.transaction(() => dropOlderVectors(project, model))
  const { factors } = narrater
  const selection = newsSelection(settings, settings['narrater.end'])
  const checksums = rollup(
    await monthlyCounts(project, selection),
    (months) => months.map(({ checksum }) => checksum).join(),
    ({ month }) => quarterOf(month),
  )
  const last = Math.max(...checksums.keys())
  if (last <= factors.first) {
    throw new Error(
      `There is nothing to narrate: the series start in ${quarterName(factors.first)}, and no chosen ` +
        'article is later. Import later articles, or check narrater.end.',
    )
  }
  const columns = await loadColumns(project, settings)
  const panel = panelRows(
    columns.map(({ values }) => values),
    factors.first,
    last,
  )

  const inQuarter =
    <Row>(read: (project: Project, selection: Selection) => Promise<Row[]>) =>
    async (quarter: Quarter) =>
      checksums.has(quarter) ? read(project, { ...selection, from: quarter, to: quarter }) : []
  const inFull = (articles: { key: number }[]) =>
    articlesByKey(
      project,
      articles.map((article) => article.key),
    )

  return {
    ...{ key, factors, narrater, model, columns, panel, checksums, encode },
    /** The first quarter that is narrated, which is the timeline's 0. */
    first: factors.first + 1,
    gdp: factors.moments[GDP],
    timeline: createTimeline(
      narrater,
      inference,
      factors.model,
      standardise(panel, factors.moments),
    ),
    articlesOf: inQuarter(readArticles),
    headsOf: inQuarter(readArticleHeads),
    inFull,
    vectorsOf: async (articles: { key: number }[]) =>
      visitor
        ? encode((await inFull(articles)).map(contentOf))
        : cachedVectors(project, model, articles, encode),
  }
}

async function wake(project: Project, key: number, runtime: Runtime) {
  const narrater = await loadNarrater(project, key)
  const inference = createInference(narrater, runtime)
  let encoder: Promise<Embedder> | undefined
  return {
    ...{ narrater, inference, model: cacheName('narrater', narrater, narrater.maxTokens) },
    async encode(texts: string[]) {
      encoder ??= createEmbedder(
        narrater,
        { pooling: 'cls', maxTokens: narrater.maxTokens },
        runtime,
      )
      return (await encoder).embed(texts)
    },
    async [Symbol.asyncDispose]() {
      for (const held of [inference, await encoder]) await held?.[Symbol.asyncDispose]()
    },
  }
}
