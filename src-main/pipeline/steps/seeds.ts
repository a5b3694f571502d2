import { storeCycle } from '../../project/models'
import { resultRecord, resultValue } from '../../project/results'
import { range } from '../../stats/arrays'
import type { Narrative } from '../narration/narrative'
import { defineStep, digestOf } from '../step'
import { cycleByQuarter, NARRATE_SETTINGS, narrateGreedily } from './narrate'
import { TRAIN_SETTINGS } from './train'

/** The real-time split of the present model, and its range over models that differ only in their seed. */
export interface SeedBands {
  seeds: number[]
  parts: string[]
  quarters: { quarter: string; parts: { value: number; low: number; high: number }[] }[]
}

export const seedsStep = defineStep({
  title: 'Seeds',
  version: 1,
  onRequest: true,
  needs: () => ['narrate'],
  settings: [...TRAIN_SETTINGS, ...NARRATE_SETTINGS, 'lab.seeds'],
  data: () => Promise.resolve({}),
  lacks: ({ settings }) =>
    Promise.resolve(
      settings['narrater.model']
        ? 'Other seeds are trained from the settings, and a stored model is chosen. Reset narrater.model.'
        : undefined,
    ),

  async run(context) {
    const { project, settings } = context
    const { subTask, trainModel } = await import('../models/training')
    const { inputs } = (await resultRecord(project, 'train'))!
    const own = (await resultValue<Narrative>(project, 'narrate'))!
    const seeds = range(settings['lab.seeds'], settings.seed)
    const narratives = [own]
    for (const seed of seeds.slice(1)) {
      const { model } = await trainModel({
        ...subTask(context, `Seed ${seed}`, { seed }),
        fingerprint: digestOf([inputs, seed]),
      })
      const { narrative } = await narrateGreedily(context, model)
      await project.transaction(() => storeCycle(project, model, cycleByQuarter(narrative)))
      narratives.push(narrative)
    }
    const parts = ['cycle', ...own.classes]
    const quarters = own.quarters.map(({ quarter }, t) => ({
      quarter,
      parts: parts.map((part) => {
        const values = narratives.map((narrative) => narrative.quarters[t].realTime[part])
        return { value: values[0], low: Math.min(...values), high: Math.max(...values) }
      }),
    }))
    const value: SeedBands = { seeds, parts, quarters }
    return { value }
  },
})
