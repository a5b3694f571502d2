import { rollup } from 'd3-array'
import { standardise, type FactorEstimate } from '../macro/factor-model'
import { GDP, panelRows } from '../macro/panel'
import { createInference } from '../narrater/inference'
import { createTimeline } from '../narrater/timeline'
import { monthlyCounts, readArticles, type StoredArticle } from '../project/articles'
import { resultRecord, resultValue } from '../project/results'
import { dropOlderVectors } from '../project/vectors'
import { quarterName, quarterOf, type Quarter } from '../stats/periods'
import { createEmbedder, type Embedder } from '../text/embedder'
import { remembered } from './memory'
import { cachedVectors, cacheName } from './models'
import { loadNarrater } from './narrater-files'
import { loadColumns, newsSelection, type STAGE_SETTINGS } from './narrater-inputs'
import type { Running } from './step'

export type StageContext = Running<(typeof STAGE_SETTINGS)[number]>
export type Stage = Awaited<ReturnType<typeof openStage>>

/** The trained network, the real series and the articles, as narration and all after it use them. */
export async function openStage({ project, settings, runtime }: StageContext) {
  const factors = (await resultValue<FactorEstimate>(project, 'dfm'))!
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

  const basis = [await resultRecord(project, 'train'), runtime]
  const { narrater, model, inference, encode } = await remembered(
    project,
    'narrater',
    basis,
    async () => {
      const narrater = await loadNarrater(project)
      const model = cacheName('narrater', narrater, narrater.maxTokens)
      await project.transaction(() => dropOlderVectors(project, model))
      const inference = createInference(narrater, runtime)
      let encoder: Promise<Embedder> | undefined
      return {
        ...{ narrater, model, inference },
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
    },
  )

  return {
    ...{ factors, narrater, model, columns, panel, checksums, encode },
    /** The first quarter that is narrated, which is the timeline's 0. */
    first: factors.first + 1,
    gdp: factors.moments[GDP],
    timeline: createTimeline(
      narrater,
      inference,
      factors.model,
      standardise(panel, factors.moments),
    ),
    articlesOf: async (quarter: Quarter) =>
      checksums.has(quarter)
        ? readArticles(project, { ...selection, from: quarter, to: quarter })
        : [],
    vectorsOf: (articles: StoredArticle[]) => cachedVectors(project, model, articles, encode),
  }
}
