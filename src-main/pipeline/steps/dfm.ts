import { likeness, simulatedPanels } from '../../macro/analysis'
import { estimateFactorModel, type FactorEstimate } from '../../macro/factor-model'
import { naturalStart, panelRows, TRANSFORMS } from '../../macro/panel'
import { ambiguityIn } from '../../macro/signs'
import { quarterName } from '../../stats/periods'
import {
  digestOfColumns,
  loadColumns,
  missingSeries,
  PANEL_SETTINGS,
  type Column,
} from '../narration/narrater-inputs'
import { signTable } from '../settings/shocks'
import { defineStep, type Reading } from '../step'

export const DFM_SETTINGS = [
  ...PANEL_SETTINGS,
  'narrater.trainEnd',
  'macro.shocks',
  'macro.start',
  'macro.lags',
  'macro.persistentNoise',
  'seed',
] as const
type Keys = (typeof DFM_SETTINGS)[number]

const trainingColumns = ({ project, settings }: Reading<Keys>) =>
  loadColumns(project, settings, settings['narrater.trainEnd'])

/** A result of format version 1 has no `likeness`, as it has no evidence. */
export type FactorResult = FactorEstimate & { likeness: ReturnType<typeof likeness> }

export const dfmStep = defineStep<Keys, FactorResult>({
  title: 'Factor model',
  version: 2,
  needs: () => [],
  pins: () => 'narrater.trainEnd',
  settings: DFM_SETTINGS,

  async data(context) {
    const columns = await trainingColumns(context)
    return { 'the training period’s series': digestOfColumns(columns) }
  },

  async lacks({ project, settings }) {
    if (!settings['macro.gdp'] || !settings['macro.prices']) {
      return 'The project needs a GDP series and a price series. Import FRED-QD, or import others and name them in macro.gdp and macro.prices.'
    }
    return missingSeries(await loadColumns(project, settings), 'quarterly')
  },

  prepare: estimate,
  async run(context) {
    const found = await estimate(context)
    const rows = found.evidence!.rows.map((row) => row.map((value) => value ?? NaN))
    const simulated = simulatedPanels(found.model, rows.length)
    return { value: { ...found, likeness: likeness(rows, simulated) } }
  },
})

export async function estimate(context: Reading<Keys>): Promise<FactorEstimate> {
  const { settings } = context
  const columns = await trainingColumns(context)
  const values = columns.map((column) => column.values)
  const trainEnd = settings['narrater.trainEnd'] ?? 0
  columns.forEach((column) => checkColumn(column, trainEnd))
  const first = settings['macro.start'] ?? naturalStart(values, trainEnd)
  const last = Math.max(...values[0].keys())
  const names = columns.map(({ name }) => name)
  const shocks = settings['macro.shocks'].map(({ name }) => name)
  const signs = signTable(settings['macro.shocks'], names)
  const ambiguity = ambiguityIn(signs, shocks)
  if (ambiguity) throw new Error(ambiguity)
  return estimateFactorModel(
    { names, first, rows: panelRows(values, first, last) },
    {
      lags: settings['macro.lags'],
      persistentNoise: settings['macro.persistentNoise'],
      seed: settings.seed,
      shocks,
      signs,
    },
  )
}

function checkColumn({ name, transform, levels, values }: Column, trainEnd: number): void {
  const negative = TRANSFORMS[transform].inLogs && [...levels].find(([, value]) => value <= 0)
  if (negative) {
    throw new Error(
      `${name} is ${negative[1]} in ${quarterName(negative[0])}, so it has no growth rate. ` +
        'GDP and prices must be levels, or be named in macro.logs; list any other such series as NAME:level.',
    )
  }
  if (values.size === 0) {
    throw new Error(
      `The training sample is too short: ${name} has no ${transform === 'level' ? 'values' : 'growth rates'} ` +
        `by ${quarterName(trainEnd)}. Import a longer series, or move narrater.trainEnd later.`,
    )
  }
}
