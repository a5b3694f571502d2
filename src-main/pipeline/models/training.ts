import { availableParallelism } from 'node:os'
import type { FactorEstimate } from '../../macro/factor-model'
import type { NetworkConfig } from '../../narrater/config'
import { quarterlyCourse } from '../../narrater/course'
import type { MoodModel } from '../../narrater/mood'
import { scratchEncoder } from '../../narrater/scratch-encoder'
import { LINKS, type Simulation } from '../../narrater/segments'
import { splitTexts } from '../../narrater/texts'
import {
  startTraining,
  train,
  type Report,
  type TrainingJob,
  type TrainingState,
} from '../../narrater/train'
import type { Checkpoint } from '../../neural/checkpoint'
import { readModelFolder } from '../../pretrained/folder'
import { readArticles } from '../../project/articles'
import { extentOf } from '../../project/tallies'
import { deleteFolder, readJson, storeFiles, toJson } from '../../project/files'
import { readLabelled } from '../../project/labels'
import { addModel, readModels } from '../../project/models'
import { resultValue } from '../../project/results'
import type { Progress } from '../../stats/progress'
import { createTokenizer } from '../../text/tokenizer'
import { contentOf } from '../../text/words'
import { loadCheckpoint, storeCheckpoint } from './checkpoints'
import { storeNarrater } from './library'
import { locateModel } from './pretrained'
import { newsSelection, quartersWithNews } from '../narration/narrater-inputs'

import type { LabelResult } from '../steps/label'
import type { TopicResult } from '../steps/topics'
import type { TrainContext, TrainResult } from '../steps/train'

export async function pretrainedEncoder(context: TrainContext): Promise<Checkpoint | undefined> {
  const name = context.settings['narrater.encoder']
  return name === 'scratch' ? undefined : readModelFolder(await locateModel(name, context))
}

/** All that the trainer needs, from the project and the settings. `encoder` stands in for the settings' one. */
export async function planTraining(context: TrainContext, encoder?: Checkpoint) {
  const { project, settings, runtime } = context
  const factors = (await resultValue<FactorEstimate>(project, 'dfm'))!
  const { classes, taught } = (await resultValue<LabelResult>(project, 'label'))!
  const topics = settings['narrater.topics']
    ? await resultValue<TopicResult>(project, 'topics')
    : undefined
  const labelled = await readLabelled(project)
  const checkpoint =
    encoder ??
    (await pretrainedEncoder(context)) ??
    scratchEncoder(labelled.map(contentOf), settings['narrater.tokens'])
  const maxTokens = Math.min(settings['narrater.tokens'], checkpoint.config.max_position_embeddings)
  const tokenize = createTokenizer(checkpoint.tokenizer, maxTokens)
  const network: NetworkConfig = {
    width: checkpoint.config.hidden_size,
    heads: 4,
    window: settings['narrater.window'],
    series: factors.names.length,
    components: classes.length,
    topics: topics?.names.length ?? 1,
    anchored: settings['narrater.anchored'],
    scaleByWindow: settings['narrater.scaleByWindow'],
    ablation: settings['narrater.ablation'],
  }

  const topicOf = new Map(topics?.articles)
  const texts = labelled.map((one) => ({
    ...one,
    tokens: tokenize(contentOf(one)),
    subclass:
      one.class * network.topics +
      (one.class < classes.length - 1 ? (topicOf.get(one.key) ?? 0) : 0),
  }))
  const news = newsSelection(settings, settings['narrater.trainEnd'])
  const corpus = (await quartersWithNews(project, news))
    .filter((quarter) => quarter >= factors.first)
    .map((quarter) => ({
      quarter,
      read: async () =>
        (await readArticles(project, { ...news, from: quarter, to: quarter })).map((one) =>
          tokenize(contentOf(one)),
        ),
    }))
  const simulationFor = (mood?: MoodModel): Simulation => ({
    ...{ model: factors.model, mood, seed: settings.seed },
    newsCorrelation: settings['narrater.newsCorrelation'],
    links: settings['narrater.pooled']
      ? LINKS
      : [
          {
            temperature: settings['narrater.temperature'],
            reliability: settings['narrater.reliability'],
          },
        ],
  })
  return {
    ...{
      network,
      factors,
      corpus,
      runtime,
      checkpoint,
      maxTokens,
      classes,
      taught,
      labelled,
      simulationFor,
    },
    encoder: checkpoint.config,
    topics: topics?.names ?? [],
    split: splitTexts(texts, classes, settings['narrater.textsPerClass'], settings.seed),
    courseFor: (mood?: MoodModel) => quarterlyCourse(network, simulationFor(mood)),
    options: {
      seed: settings.seed,
      segments: settings['narrater.segments'],
      useMood: settings['narrater.mood'],
      encoderEpochs: settings['narrater.encoderEpochs'],
      encoderRate: settings['narrater.encoderRate'],
      isJoint: settings['narrater.recipe'] === 'joint',
      batch: settings['narrater.batch'],
      epochs: settings['narrater.epochs'],
      learningRate: settings['narrater.learningRate'],
      jointSteps: settings['narrater.jointSteps'],
      dropout: settings['narrater.dropout'],
    },
  }
}

export type TrainingPlan = Awaited<ReturnType<typeof planTraining>>

const ACTIVITIES = {
  encoder: 'Fine-tuning the encoder',
  mood: 'Reading each quarter’s mood',
  layers: 'Training on simulated economies',
  joint: 'Finishing jointly',
  validation: 'Validating',
}
const CHECKPOINT_INTERVAL_MS = 30_000

/** Trains from `start`, or from the checkpoint that a run with this context's fingerprint left. */
export async function runTraining<S>(
  context: TrainContext,
  job: TrainingJob<S>,
  start: TrainingState,
) {
  const { project, fingerprint } = context
  const started = performance.now()
  const state = (await loadCheckpoint(project, fingerprint)) ?? start
  const trackers: Partial<Record<keyof typeof ACTIVITIES, Progress>> = {}
  let savedAt = started
  const report: Report = async (activity, done, total) => {
    if (context.signal.aborted || performance.now() - savedAt > CHECKPOINT_INTERVAL_MS) {
      await storeCheckpoint(project, fingerprint, state)
      savedAt = performance.now()
    }
    trackers[activity] ??= context.activity(ACTIVITIES[activity], state.curve)
    trackers[activity](done, total)
  }
  const validation = await train(job, state, report)
  return { ...state, validation, seconds: (performance.now() - started) / 1000 }
}

/** One of several runs of a step, with its own settings, checkpoint and name in the progress. */
export function subTask(
  context: TrainContext,
  name: string,
  changes: Partial<TrainContext['settings']> = {},
): TrainContext {
  return {
    ...context,
    settings: { ...context.settings, ...changes },
    fingerprint: `${context.fingerprint}/${name}`,
    activity: (activity, curve) => context.activity(`${name}: ${activity.toLowerCase()}`, curve),
  }
}

/** The library's model with the context's fingerprint. It is trained and added if there is none. */
export async function trainModel(context: TrainContext): Promise<TrainResult> {
  const { project, settings, fingerprint } = context
  const known = (await readModels(project)).find((model) => model.fingerprint === fingerprint)
  if (known) {
    const { validation, classes, topics } = known.card
    return {
      model: known.key,
      validation,
      classes,
      topics,
      curve: (await readJson(project, `models/${known.key}/curve`))!,
    }
  }

  const plan = await planTraining(context)
  const { checkpoint, network, maxTokens, factors, classes, topics, taught } = plan
  const { count, first, last } = await extentOf(
    project,
    newsSelection(settings, settings['narrater.trainEnd']),
  )
  const { validation, curve, weights, mood, seconds } = await runTraining(
    context,
    plan,
    startTraining(checkpoint.weights),
  )
  const described = Object.entries(context.settingTexts).filter(([key]) =>
    /^(macro|labels|narrater)\.|^(protocol|language)$/.test(key),
  )
  const card = {
    ...{
      trained: new Date().toISOString(),
      seconds,
      threads: context.runtime.threads || availableParallelism(),
    },
    articles: { count, labelled: plan.labelled.length, first: first!, last: last! },
    ...{ series: factors.names, classes, topics, validation },
    settings: {
      ...Object.fromEntries(described),
      seed: String(settings.seed),
      device: context.runtime.device,
    },
  }
  const { model, names, moments } = factors
  const narrater = {
    ...checkpoint,
    weights,
    network,
    maxTokens,
    mood,
    classes,
    topics,
    factors: { model, names, moments, first: factors.first },
  }
  return project.transaction(async () => {
    const key = await addModel(project, topics.length ? 'Topic Narrater' : 'Narrater', {
      fingerprint,
      card,
      taught,
    })
    await storeNarrater(project, key, narrater)
    await storeFiles(project, { [`models/${key}/curve`]: toJson(curve) })
    await deleteFolder(project, 'checkpoint')
    return { model: key, validation, curve, classes, topics }
  })
}
