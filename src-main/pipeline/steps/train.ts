import type { CurvePoint, Validation } from '../../narrater/train'
import { folderInputs } from '../models/folder-inputs'
import { NEWS_SETTINGS } from '../narration/narrater-inputs'
import { defineStep, type Running } from '../step'

export interface TrainResult {
  /** Its key in the library. */
  model: number
  classes: string[]
  topics: string[]
  validation: Validation
  curve: CurvePoint[]
}

export const TRAIN_SETTINGS = [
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
  'narrater.recipe',
  'narrater.batch',
  'narrater.epochs',
  'narrater.learningRate',
  'narrater.jointSteps',
  'narrater.dropout',
  'narrater.topics',
  'narrater.ablation',
  'narrater.temperature',
  'narrater.reliability',
  'narrater.pooled',
] as const

export type TrainKeys = (typeof TRAIN_SETTINGS)[number]
export type TrainContext = Running<TrainKeys>

export const trainStep = defineStep<TrainKeys, TrainResult>({
  title: 'Training',
  version: 2,
  needs: (settings) => (settings['narrater.topics'] ? ['topics', 'dfm'] : ['label', 'dfm']),
  settings: TRAIN_SETTINGS,
  data: (context) => folderInputs(context, 'train', 'narrater.encoder'),
  prepare: async (context) => (await import('../models/training')).pretrainedEncoder(context),
  run: async (context) => ({
    value: await (await import('../models/training')).trainModel(context),
  }),
})
