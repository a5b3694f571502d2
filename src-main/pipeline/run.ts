import type { Project } from '../project/project'
import { storeResult } from '../project/results'
import { pinSetting } from '../project/settings'
import { runtimeFor } from './devices'
import { recordOutlook } from './outlook'
import { trackProgress } from './progress'
import type { SettingKey } from './settings/list'
import { resolveSettings } from './settings/resolve'
import { settingsByStep, stepStatuses } from './status'
import { digestOf, STEP_NAMES, type Running, type StepName, type Task } from './step'
import { STEPS } from './steps'

export interface StepRun {
  step: StepName
  seconds: number
  note?: string
}

/** Brings the named steps, and those they need, up to date. With none named: all that can run. */
export async function runSteps(
  project: Project,
  wanted: StepName[],
  task: Task,
): Promise<StepRun[]> {
  const { values: settings, texts } = await resolveSettings(project)
  const statuses = await stepStatuses(project, settings)
  const runnable = STEP_NAMES.filter(
    (name) => statuses[name].state !== 'blocked' && !statuses[name].onRequest,
  )
  const targets = wanted.length ? wanted : runnable.length ? runnable : STEP_NAMES
  const blocked = targets.find((name) => statuses[name].state === 'blocked')
  if (blocked) throw new Error(statuses[blocked].reason)

  const withNeeds = (name: StepName): StepName[] => [
    name,
    ...STEPS[name].needs(settings).flatMap(withNeeds),
  ]
  const needed = new Set(targets.flatMap(withNeeds))
  const plan = STEP_NAMES.filter((name) => needed.has(name) && statuses[name].state !== 'current')
  const settingsOf = await settingsByStep(project, settings)
  let failure: string | undefined
  const runtime = await runtimeFor(
    task,
    plan.length ? settings : { device: 'cpu', threads: 0 },
    ({ message }) => {
      failure = `The device failed, and the processor went on from there: ${message}`
    },
  )
  const contextOf = (step: StepName): Running<SettingKey> => ({
    project,
    settings: settingsOf(step),
    settingTexts: texts,
    runtime,
    signal: task.signal,
    endpoint: task.endpoint,
    fingerprint: digestOf(statuses[step].inputs),
    activity: (activity, curve) => trackProgress(task, { step, activity, curve }),
  })

  for (const step of plan) await STEPS[step].prepare?.(contextOf(step))
  const runs: StepRun[] = []
  for (const step of plan) {
    const started = performance.now()
    const result = await STEPS[step].run(contextOf(step))
    const seconds = (performance.now() - started) / 1000
    await project.transaction(async () => {
      await result.store?.()
      await storeResult(project, step, { inputs: statuses[step].inputs, seconds }, result.value)
      const pinned = STEPS[step].pins?.(settings)
      if (pinned) await pinSetting(project, pinned, texts[pinned])
    })
    runs.push({ step, seconds, ...(failure && { note: failure }) })
    failure = undefined
  }
  if (runs.length) await recordOutlook(project)
  return runs
}
