import { MIN_CLASS_SIZE } from '../../narrater/texts'
import { articleChecksums, articlesByKey, type StoredArticle } from '../../project/articles'
import { extentOf } from '../../project/tallies'
import { replaceLabels } from '../../project/labels'
import { resultValue } from '../../project/results'
import { dropOlderVectors } from '../../project/vectors'
import { chunks } from '../../stats/arrays'
import { quarterName } from '../../stats/periods'
import { fitClassifier } from '../../text/classifier'
import {
  classifyByAnchors,
  classifyByKeywords,
  keywordCounts,
  keywordHits,
  nearnessTo,
  profilesOf,
} from '../../text/labels'
import { anchorGap, blendSentiment, wordListTone } from '../../text/sentiment'
import {
  classifierLacks,
  countClasses,
  examplesAmong,
  keywordText,
  peoplesClasses,
} from '../labelling/label-methods'
import { recordRulesInUse, RULE_SETTINGS, rulesOf, type Rules } from '../labelling/label-rules'
import { anchorVectors, openLabeller, remoteModel, type AnchorVectors } from '../labelling/labeller'
import { folderInputs } from '../models/folder-inputs'
import { cachedVectors, locateModel } from '../models/pretrained'
import { NEWS_SETTINGS, newsSelection } from '../narration/narrater-inputs'
import { unknownSource } from '../corpus/sources'
import { defineStep, digestOf, type Reading, type Running } from '../step'

export interface LabelResult {
  classes: string[]
  /** Articles in each class. */
  counts: number[]
  /** The articles whose people's labels were used, as overrides or to fit the classifier. */
  taught: number[]
  /** Null in a result of format version 1. */
  rules: Rules | null
  /** The name of the articles' cached vectors, and the anchors' vectors. Null with keywords. */
  embedding: { name: string; anchors: AnchorVectors } | null
}

const settingKeys = [
  ...NEWS_SETTINGS,
  ...RULE_SETTINGS,
  'narrater.trainEnd',
  'language',
  'labels.method',
  'labels.sample',
  'labels.positive',
  'labels.negative',
  'labels.wordListWeight',
  'labels.overrides',
] as const

type Keys = (typeof settingKeys)[number]

const trainingNews = ({ settings }: Reading<Keys>) =>
  newsSelection(settings, settings['narrater.trainEnd'])

/** People's classes of training-period articles, where the settings make use of them. */
async function usableClasses(context: Reading<Keys>): Promise<Map<number, number>> {
  const { project, settings } = context
  const isUsed = settings['labels.overrides'] || settings['labels.method'] === 'classifier'
  const settled = isUsed
    ? await peoplesClasses(project, settings['the classes'])
    : new Map<number, number>()
  const eligible = await articleChecksums(project, trainingNews(context), [...settled.keys()])
  return new Map(eligible.map(({ key }) => [key, settled.get(key)!]))
}

export const labelStep = defineStep<Keys, LabelResult>({
  title: 'Labelling',
  version: 2,
  needs: () => [],
  pins: () => 'narrater.trainEnd',
  settings: settingKeys,

  data: async (context) => ({
    'the training period’s articles': (await extentOf(context.project, trainingNews(context)))
      .checksum,
    'people’s labels': digestOf([...(await usableClasses(context))]),
    ...(context.settings['labels.method'] !== 'keywords' &&
      (await folderInputs(context, 'label', 'labels.model'))),
  }),

  async lacks(context) {
    const { project, settings } = context
    const unknown = await unknownSource(project, settings['narrater.sources'], 'narrater.sources')
    if (unknown) return unknown
    if ((await extentOf(project, trainingNews(context))).count > 0) {
      if (settings['labels.method'] !== 'classifier') return undefined
      const classes = [...(await usableClasses(context)).values()]
      return classifierLacks(
        classes.map((index) => ({ class: index })),
        settings['the classes'],
      )
    }
    const { first } = await extentOf(project, { withExcluded: true })
    if (!first) return 'The project has no articles. Import some.'
    const end = settings['narrater.trainEnd']
    return (
      `No article is in the training period${end ? `, which ends in ${quarterName(end)}` : ''}. The first ` +
      `is dated ${first}. Check narrater.trainEnd, narrater.start, narrater.sources and the exclusions.`
    )
  },

  async prepare(context) {
    const model = context.settings['labels.model']
    if (context.settings['labels.method'] !== 'keywords' && !remoteModel(model))
      await locateModel(model, context)
  },

  async run(context) {
    const { project, settings } = context
    const [method, rules] = [settings['labels.method'], rulesOf(settings)]
    const { classes } = rules
    const people = await usableClasses(context)
    // The lowest checksums are a random sample that a few more articles hardly change.
    const sample = (await articleChecksums(project, trainingNews(context)))
      .map(({ key }) => key)
      .filter((key, place) => place < settings['labels.sample'] || people.has(key))
    const articles = await articlesByKey(project, sample)

    const texts = articles.map((article) => keywordText(article, rules.keywords.tokens))
    const hits = rules.keywords.lists.map((keywords) => keywordHits(keywords, texts))
    const embedded = method === 'keywords' ? undefined : await embed(context, articles, rules)
    const keywords = classifyByKeywords(hits)
    const embedding = embedded && classifyByAnchors(embedded.nearness, rules.embedding.percentile)
    const profiles = profilesOf(embedded?.nearness ?? hits, embedded?.vectors)
    const automatic =
      method === 'classifier'
        ? profiles.map(fitClassifier(examplesAmong(articles, profiles, people), classes.length))
        : (embedding ?? keywords)

    const tones =
      settings.language === 'english'
        ? articles.map((article) => wordListTone(article, rules.keywords.tokens))
        : anchorWordTones(context, texts)
    const share = embedded ? settings['labels.wordListWeight'] : 1
    const sentiment = blendSentiment([
      { scores: tones, weight: share },
      { scores: embedded?.gaps ?? tones, weight: 1 - share },
    ])

    const labels = articles.map(({ key }, i) => {
      const override = settings['labels.overrides'] ? people.get(key) : undefined
      return {
        ...automatic[i],
        key,
        class: override ?? automatic[i].class,
        audited: override !== undefined,
        automatic: automatic[i].class,
        embedding: embedding?.[i].class ?? null,
        keywords: keywords[i].class,
        sentiment: sentiment[i],
        profile: profiles[i],
      }
    })
    const counts = countClasses(labels, classes)
    checkCounts(counts, classes, articles.length, method)

    return {
      value: {
        classes,
        counts,
        taught: [...people.keys()],
        rules,
        embedding: embedded?.source ?? null,
      },
      async store() {
        await replaceLabels(project, labels)
        await recordRulesInUse(project, rules, labels)
        if (embedded) await dropOlderVectors(project, embedded.source.name)
      },
    }
  },
})

/** The built-in word list is English. In another language the sentiment anchors' words take its place. */
function anchorWordTones({ settings }: Reading<Keys>, texts: string[]): number[] {
  const [good, bad] = [settings['labels.positive'], settings['labels.negative']].map((words) =>
    keywordCounts(
      words.split(',').map((word) => word.trim()),
      texts,
    ),
  )
  return good.map((count, text) => count - bad[text])
}

const REMEDIES = {
  embedding: 'change the anchors or labels.percentile',
  keywords: 'change the keywords',
  classifier: 'label more in an audit',
}

function checkCounts(
  counts: number[],
  classes: string[],
  total: number,
  method: keyof typeof REMEDIES,
): void {
  const scarce = counts.findIndex((count) => count < MIN_CLASS_SIZE)
  if (scarce < 0) return
  throw new Error(
    `${counts[scarce] || 'None'} of the ${total} training-period articles came out as ` +
      `${classes[scarce]}, and training needs ${MIN_CLASS_SIZE}. Import more articles, or ${REMEDIES[method]}.`,
  )
}

// Each chunk is cached as it is finished, so a cancelled run loses seconds.
const CHUNK = 500

async function embed(context: Running<Keys>, articles: StoredArticle[], { embedding }: Rules) {
  const { project, settings } = context
  await using labeller = await openLabeller(embedding, context)
  const earlier = (await resultValue<LabelResult>(project, 'label'))?.embedding
  const anchors = await anchorVectors(
    [settings['labels.positive'], settings['labels.negative'], ...embedding.anchors],
    earlier?.name === labeller.name ? earlier.anchors : [],
    labeller.embed,
  )

  const progress = context.activity('Embedding articles')
  const vectors: Float32Array[] = []
  for (const chunk of chunks(articles, CHUNK)) {
    const embedChunk = (texts: string[]) =>
      labeller.embed(texts, (done) => progress(vectors.length + done, articles.length))
    vectors.push(...(await cachedVectors(project, labeller.name, chunk, embedChunk)))
  }
  const [positive, negative, ...classes] = anchors.map(([, vector]) => Float32Array.from(vector))
  if (vectors.some(({ length }) => length !== positive.length))
    throw new Error(`${embedding.model} gave embeddings of different lengths. Name another model.`)
  return {
    vectors,
    nearness: classes.map((anchor) => nearnessTo(anchor, vectors)),
    gaps: vectors.map((vector) => anchorGap(vector, positive, negative)),
    source: { name: labeller.name, anchors },
  }
}
