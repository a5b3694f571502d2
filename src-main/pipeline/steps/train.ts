import type { FactorEstimate } from '../../macro/factor-model'
import type { NetworkConfig } from '../../narrater/config'
import type { CurvePoint, TrainingJob, TrainingOptions, Validation } from '../../narrater/train'
import type { Checkpoint } from '../../neural/checkpoint'
import { readArticles } from '../../project/articles'
import { readLabelled } from '../../project/labels'
import { resultValue } from '../../project/results'
import type { Progress } from '../../stats/progress'
import { contentOf } from '../../text/words'
import { NEWS_SETTINGS, newsSelection, quartersWithNews } from '../narrater-inputs'
import { locateModel } from '../models'
import { loadCheckpoint, storeCheckpoint, storeNarrater } from '../narrater-files'
import { defineStep, type Running } from '../step'
import type { LabelResult } from './label'

export interface TrainResult {
  validation: Validation
  curve: CurvePoint[]
  /** The articles whose people's labels the network learned from, and so cannot be scored on. */
  taught: number[]
}

const settingKeys = [
  ...NEWS_SETTINGS,
  'seed',
  'device',
  'narrater.trainEnd',
  'narrater.tokens',
  'narrater.encoder',
  'narrater.window',
  'narrater.anchored',
  'narrater.scaleByWindow',
  'narrater.mood',
  'narrater.newsCorrelation',
  'narrater.segments',
  'narrater.textsPerClass',
  'narrater.encoderEpochs',
  'narrater.encoderRate',
  'narrater.epochs',
  'narrater.learningRate',
  'narrater.jointSteps',
  'narrater.dropout',
] as const
type Context = Running<(typeof settingKeys)[number]>

const ACTIVITIES = {
  encoder: 'Fine-tuning the encoder',
  mood: 'Reading each quarter’s mood',
  layers: 'Training on simulated economies',
  joint: 'Finishing jointly',
  validation: 'Validating',
}
const CHECKPOINT_INTERVAL_MS = 30_000

export const trainStep = defineStep({
  title: 'Training',
  version: 1,
  needs: () => ['label', 'dfm'],
  settings: settingKeys,
  data: () => Promise.resolve({}),
  prepare: pretrainedEncoder,

  async run(context) {
    const { project, settings, runtime, fingerprint } = context
    const { startTraining, train } = await import('../../narrater/train')
    const { scratchEncoder } = await import('../../narrater/scratch-encoder')
    const { createTokenizer } = await import('../../text/tokenizer')

    const factors = (await resultValue<FactorEstimate>(project, 'dfm'))!
    const labelled = await readLabelled(project)
    const { config, tokenizer, weights } =
      (await pretrainedEncoder(context)) ??
      scratchEncoder(labelled.map(contentOf), settings['narrater.tokens'])
    const maxTokens = Math.min(settings['narrater.tokens'], config.max_position_embeddings)
    const tokenize = createTokenizer(tokenizer, maxTokens)
    const network: NetworkConfig = {
      width: config.hidden_size,
      heads: 4,
      window: settings['narrater.window'],
      series: factors.names.length,
      anchored: settings['narrater.anchored'],
      scaleByWindow: settings['narrater.scaleByWindow'],
    }

    const news = newsSelection(settings, settings['narrater.trainEnd'])
    const quarters = (await quartersWithNews(project, news)).filter(
      (quarter) => quarter >= factors.first,
    )
    const corpus = quarters.map((quarter) => ({
      quarter,
      read: async () =>
        (await readArticles(project, { ...news, from: quarter, to: quarter })).map((one) =>
          tokenize(contentOf(one)),
        ),
    }))
    const texts = labelled.map((one) => ({ ...one, tokens: tokenize(contentOf(one)) }))

    const state = (await loadCheckpoint(project, fingerprint)) ?? startTraining(weights)
    const trackers: Partial<Record<keyof typeof ACTIVITIES, Progress>> = {}
    let savedAt = performance.now()
    const report: TrainingJob['report'] = async (activity, done, total) => {
      if (context.signal.aborted || performance.now() - savedAt > CHECKPOINT_INTERVAL_MS) {
        await storeCheckpoint(project, fingerprint, state)
        savedAt = performance.now()
      }
      trackers[activity] ??= context.activity(ACTIVITIES[activity], state.curve)
      trackers[activity](done, total)
    }

    const options = trainingOptions(context)
    const validation = await train(
      { encoder: config, network, factors, texts, corpus, options, runtime, report },
      state,
    )
    const { taught } = (await resultValue<LabelResult>(project, 'label'))!
    const value: TrainResult = { validation, curve: state.curve, taught }
    const narrater = {
      config,
      tokenizer,
      weights: state.weights,
      network,
      maxTokens,
      mood: state.mood,
    }
    return { value, store: () => storeNarrater(project, narrater) }
  },
})

async function pretrainedEncoder(context: Context): Promise<Checkpoint | undefined> {
  const name = context.settings['narrater.encoder']
  if (name === 'scratch') return undefined
  const { readModelFolder } = await import('../../pretrained/folder')
  return readModelFolder(await locateModel(name, context))
}

function trainingOptions({ settings }: Context): TrainingOptions {
  return {
    seed: settings.seed,
    segments: settings['narrater.segments'],
    textsPerClass: settings['narrater.textsPerClass'],
    newsCorrelation: settings['narrater.newsCorrelation'],
    useMood: settings['narrater.mood'],
    encoderEpochs: settings['narrater.encoderEpochs'],
    encoderRate: settings['narrater.encoderRate'],
    epochs: settings['narrater.epochs'],
    learningRate: settings['narrater.learningRate'],
    jointSteps: settings['narrater.jointSteps'],
    dropout: settings['narrater.dropout'],
  }
}
