import { MIN_CLASS_SIZE } from '../../narrater/texts'
import {
  articleChecksums,
  articlesByKey,
  extentOf,
  type StoredArticle,
} from '../../project/articles'
import { replaceLabels } from '../../project/labels'
import { dropOlderVectors } from '../../project/vectors'
import { chunks } from '../../stats/arrays'
import { quarterName } from '../../stats/periods'
import { CLASSES } from '../../text/classes'
import { classifyByAnchors, classifyByKeywords, type Classified } from '../../text/labels'
import { anchorGap, blendSentiment, wordListTone } from '../../text/sentiment'
import { contentOf, openingWords } from '../../text/words'
import { NEWS_SETTINGS, newsSelection } from '../narrater-inputs'
import { cachedVectors, cacheName, locateModel } from '../models'
import { unknownSource } from '../sources'
import { defineStep, type Reading, type Running } from '../step'

export interface LabelResult {
  /** Articles in each class. */
  counts: number[]
}

const settingKeys = [
  ...NEWS_SETTINGS,
  'narrater.trainEnd',
  'narrater.tokens',
  'labels.method',
  'labels.model',
  'labels.sample',
  'labels.percentile',
  'labels.demand',
  'labels.supply',
  'labels.positive',
  'labels.negative',
  'labels.wordListWeight',
  'labels.demandKeywords',
  'labels.supplyKeywords',
] as const
type Keys = (typeof settingKeys)[number]

const trainingNews = ({ settings }: Reading<Keys>) =>
  newsSelection(settings, settings['narrater.trainEnd'])

export const labelStep = defineStep<Keys, LabelResult>({
  title: 'Labelling',
  version: 1,
  needs: () => [],
  pins: () => 'narrater.trainEnd',
  settings: settingKeys,

  async data(context) {
    return {
      'the training period’s articles': (await extentOf(context.project, trainingNews(context)))
        .checksum,
    }
  },

  async lacks(context) {
    const unknown = await unknownSource(
      context.project,
      context.settings['narrater.sources'],
      'narrater.sources',
    )
    if (unknown) return unknown
    if ((await extentOf(context.project, trainingNews(context))).count > 0) return undefined
    const { first } = await extentOf(context.project)
    if (!first) return 'The project has no articles. Import some.'
    const end = context.settings['narrater.trainEnd']
    return (
      `No article is in the training period${end ? `, which ends in ${quarterName(end)}` : ''}. The first ` +
      `is dated ${first}. Check narrater.trainEnd, narrater.start and narrater.sources.`
    )
  },

  async prepare(context) {
    if (context.settings['labels.method'] === 'embedding')
      await locateModel(context.settings['labels.model'], context)
  },

  async run(context) {
    const { project, settings } = context
    // The lowest checksums are a random sample that a few more articles hardly change.
    const sample = (await articleChecksums(project, trainingNews(context))).slice(
      0,
      settings['labels.sample'],
    )
    const articles = await articlesByKey(
      project,
      sample.map(({ key }) => key),
    )
    const words = articles.map((article) =>
      openingWords(contentOf(article), settings['narrater.tokens']),
    )
    const tone = words.map(wordListTone)

    const { classified, sentiment } =
      settings['labels.method'] === 'embedding'
        ? await labelByEmbedding(context, articles, tone)
        : {
            classified: classifyByKeywords(words, [
              settings['labels.demandKeywords'],
              settings['labels.supplyKeywords'],
            ]),
            sentiment: blendSentiment([{ scores: tone, weight: 1 }]),
          }

    const counts = CLASSES.map((_, index) => classified.filter((one) => one.class === index).length)
    const scarce = counts.findIndex((count) => count < MIN_CLASS_SIZE)
    if (scarce >= 0) {
      const remedy =
        settings['labels.method'] === 'embedding'
          ? 'the anchors or labels.percentile'
          : 'the keywords'
      throw new Error(
        `${counts[scarce] || 'None'} of the ${articles.length} training-period articles came out as ` +
          `${CLASSES[scarce]}, and training needs ${MIN_CLASS_SIZE}. Import more articles, or change ${remedy}.`,
      )
    }
    const labels = articles.map(({ key }, i) => ({
      key,
      ...classified[i],
      sentiment: sentiment[i],
    }))
    return { value: { counts }, store: () => replaceLabels(project, labels) }
  },
})

// Each chunk is cached as it is finished, so a cancelled run loses seconds.
const CHUNK = 500

async function labelByEmbedding(
  context: Running<Keys>,
  articles: StoredArticle[],
  tone: number[],
): Promise<{ classified: Classified[]; sentiment: number[] }> {
  const { project, settings, runtime } = context
  const { readModelFolder } = await import('../../pretrained/folder')
  const { createEmbedder } = await import('../../text/embedder')
  const checkpoint = await readModelFolder(await locateModel(settings['labels.model'], context))
  const maxTokens = settings['narrater.tokens']
  const model = cacheName('labeller', checkpoint, maxTokens)
  await using embedder = await createEmbedder(checkpoint, { pooling: 'mean', maxTokens }, runtime)

  await project.transaction(() => dropOlderVectors(project, model))
  const progress = context.activity('Embedding articles')
  const vectors: Float32Array[] = []
  for (const chunk of chunks(articles, CHUNK)) {
    const embed = (texts: string[]) =>
      embedder.embed(texts, (done) => progress(vectors.length + done, articles.length))
    vectors.push(...(await cachedVectors(project, model, chunk, embed)))
  }

  const anchors = (['demand', 'supply', 'positive', 'negative'] as const).map(
    (name) => settings[`labels.${name}`],
  )
  const [demand, supply, positive, negative] = await embedder.embed(anchors)
  const share = settings['labels.wordListWeight']
  return {
    classified: classifyByAnchors(vectors, [demand, supply], settings['labels.percentile']),
    sentiment: blendSentiment([
      { scores: vectors.map((vector) => anchorGap(vector, positive, negative)), weight: 1 - share },
      { scores: tone, weight: share },
    ]),
  }
}
