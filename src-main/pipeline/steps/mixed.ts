import type { Permutations } from '../../narrater/examiner'
import type { CurvePoint, Validation } from '../../narrater/train'
import { extentOf } from '../../project/tallies'
import type { Moments } from '../../stats/moments'
import type { Summary } from '../../text/summary'
import {
  digestOfColumns,
  loadColumns,
  loadMonthly,
  missingSeries,
  MONTHLY_SETTINGS,
  newsSelection,
  PANEL_SETTINGS,
} from '../narration/narrater-inputs'
import { defineStep, type Reading } from '../step'
import { TRAIN_SETTINGS } from './train'

export interface MixedTraining {
  series: string[]
  /** Of each transformed monthly series, on the training sample. */
  moments: Moments[]
  validation: Validation
  curve: CurvePoint[]
  permutations: Permutations
  /** [heads, months]: what the last quarter reads of the monthly series, on one held-out economy. */
  attention: number[][]
}

export interface MixedQuarter {
  quarter: string
  inSample: boolean
  /** In points from the training sample's mean growth. */
  gdp: number | null
  cycle: number
  /** How many of the quarter's months it read. */
  months: number
  /** `attention` is its share of equation 19's. */
  story?: Summary & {
    id: string
    date: string
    title: string
    sentiment: number
    attention: number
  }
}

export const MIXED_SETTINGS = [...TRAIN_SETTINGS, ...MONTHLY_SETTINGS, 'lab.gap'] as const
export type MixedKeys = (typeof MIXED_SETTINGS)[number]

export const trainingMonths = async ({ project, settings }: Reading<MixedKeys>) => ({
  'the training period’s monthly series': digestOfColumns(
    await loadMonthly(project, settings, settings['narrater.trainEnd']),
  ),
})

export const monthlyLacks = async ({
  project,
  settings,
}: Reading<'macro.monthly' | 'macro.logs'>) =>
  missingSeries(await loadMonthly(project, settings), 'monthly')

export const trainMixedStep = defineStep<MixedKeys, MixedTraining>({
  title: 'Mixed-frequency training',
  version: 1,
  onRequest: true,
  needs: () => ['train'],
  settings: MIXED_SETTINGS,
  data: trainingMonths,
  lacks: async (context) =>
    context.settings['macro.monthly'].length
      ? monthlyLacks(context)
      : 'The project needs monthly series. Import FRED-MD, or import others and name them in macro.monthly.',
  run: async (context) => (await import('../models/mixed')).trainMixed(context),
})

const narrationKeys = [
  ...MIXED_SETTINGS,
  ...PANEL_SETTINGS,
  'narrater.end',
  'reward.salience',
] as const
export type MixedNarrationKeys = (typeof narrationKeys)[number]

export const mixedStep = defineStep<MixedNarrationKeys, MixedQuarter[]>({
  title: 'Mixed-frequency narration',
  version: 1,
  onRequest: true,
  needs: () => ['train-mixed'],
  settings: narrationKeys,
  data: async ({ project, settings }) => ({
    'the articles': (await extentOf(project, newsSelection(settings, settings['narrater.end'])))
      .checksum,
    'the series': digestOfColumns([
      ...(await loadColumns(project, settings)),
      ...(await loadMonthly(project, settings)),
    ]),
  }),
  run: async (context) => ({
    value: await (await import('../models/mixed')).narrateMixed(context),
  }),
})
