import { estimateFactorModel, type FactorEstimate } from '../../macro/factor-model'
import { naturalStart, panelRows } from '../../macro/panel'
import { quarterName } from '../../stats/periods'
import { loadColumns, PANEL_SETTINGS, type Column } from '../narrater-inputs'
import { defineStep, digestOf, type Reading } from '../step'

export const DFM_SETTINGS = [
  ...PANEL_SETTINGS,
  'narrater.trainEnd',
  'macro.start',
  'macro.lags',
  'macro.persistentNoise',
  'seed',
] as const
type Keys = (typeof DFM_SETTINGS)[number]

const trainingColumns = ({ project, settings }: Reading<Keys>) =>
  loadColumns(project, settings, settings['narrater.trainEnd'])

export const dfmStep = defineStep<Keys, FactorEstimate>({
  title: 'Factor model',
  version: 1,
  needs: () => [],
  pins: () => 'narrater.trainEnd',
  settings: DFM_SETTINGS,

  async data(context) {
    const columns = await trainingColumns(context)
    return { 'the training period’s series': digestOf(columns.map(({ levels }) => [...levels])) }
  },

  async lacks({ project, settings }) {
    if (!settings['macro.gdp'] || !settings['macro.prices']) {
      return 'The project needs a GDP series and a price series. Import FRED-QD, or import others and name them in macro.gdp and macro.prices.'
    }
    const absent = (await loadColumns(project, settings)).find(({ levels }) => levels.size === 0)
    return (
      absent &&
      `The project has no quarterly values of ${absent.name}. Import them, or correct the macro settings.`
    )
  },

  prepare: estimate,
  run: async (context) => ({ value: await estimate(context) }),
})

export async function estimate(context: Reading<Keys>): Promise<FactorEstimate> {
  const { settings } = context
  const columns = await trainingColumns(context)
  const values = columns.map((column) => column.values)
  const trainEnd = settings['narrater.trainEnd'] ?? 0
  columns.forEach((column) => checkColumn(column, trainEnd))
  const first = settings['macro.start'] ?? naturalStart(values, trainEnd)
  const last = Math.max(...values[0].keys())
  return estimateFactorModel(
    { names: columns.map(({ name }) => name), first, rows: panelRows(values, first, last) },
    {
      lags: settings['macro.lags'],
      persistentNoise: settings['macro.persistentNoise'],
      seed: settings.seed,
    },
  )
}

function checkColumn({ name, transform, levels, values }: Column, trainEnd: number): void {
  const negative = transform !== 'level' && [...levels].find(([, value]) => value <= 0)
  if (negative) {
    throw new Error(
      `${name} is ${negative[1]} in ${quarterName(negative[0])}, so it has no growth rate. ` +
        'GDP and prices must be levels; list any other such series as NAME:level.',
    )
  }
  if (values.size === 0) {
    throw new Error(
      `The training sample is too short: ${name} has no ${transform === 'level' ? 'values' : 'growth rates'} ` +
        `by ${quarterName(trainEnd)}. Import a longer series, or move narrater.trainEnd later.`,
    )
  }
}
