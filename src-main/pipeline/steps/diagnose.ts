import type { Permutations } from '../../narrater/examiner'
import type { MainScores } from '../../narrater/validation'
import { defineStep } from '../step'
import { TRAIN_SETTINGS, type TrainKeys } from './train'

export interface Diagnosis {
  permutations: Permutations
  /** By layer: [heads, queries, keys], on one held-out economy. */
  attention: Record<string, number[][][]>
  /** Naive Bayes' accuracy and the Lasso's error, on the same cases as the Narrater's scores. */
  baselines: Record<
    'seen' | 'unseen',
    { narrater: MainScores; accuracy: number; sentiment: number }
  >
}

export const diagnoseStep = defineStep<TrainKeys, Diagnosis>({
  title: 'Diagnostics',
  version: 1,
  onRequest: true,
  needs: () => ['train'],
  settings: TRAIN_SETTINGS,
  data: () => Promise.resolve({}),
  run: async (context) => ({
    value: await (await import('../models/diagnostics')).diagnose(context),
  }),
})

/** Both sets of scores are on the questions that got a usable reply, and on no others. */
export interface ZeroShotResult {
  model: string
  asked: number
  failed: number
  malformed: number
  /** The first failure, or else the first malformed reply. */
  example?: string
  scores: MainScores
  narrater: MainScores
}

const zeroShotKeys = [...TRAIN_SETTINGS, 'the anchors', 'lab.chatModel', 'lab.questions'] as const
export type ZeroShotKeys = (typeof zeroShotKeys)[number]

export const zeroShotStep = defineStep<ZeroShotKeys, ZeroShotResult>({
  title: 'Zero-shot baseline',
  version: 1,
  onRequest: true,
  needs: () => ['train'],
  settings: zeroShotKeys,
  data: () => Promise.resolve({}),
  lacks: ({ settings }) =>
    Promise.resolve(
      settings['lab.chatModel']
        ? undefined
        : 'Name the endpoint’s language model in lab.chatModel.',
    ),
  prepare: async ({ endpoint }) => (await import('../../pretrained/endpoint')).connect(endpoint),
  run: async (context) => ({
    value: await (await import('../models/diagnostics')).askLanguageModel(context),
  }),
})
