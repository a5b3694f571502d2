import { askingOnce, type Project } from '../project/project'
import { resultRecord, type Inputs } from '../project/results'
import { asTrained } from './models/library'
import type { Settings } from './settings/list'
import { digestOf, STEP_NAMES, type StepName } from './step'
import { STEPS } from './steps'

export interface StepStatus {
  step: StepName
  title: string
  onRequest: boolean
  state: 'current' | 'out of date' | 'not run' | 'blocked'
  /** Why it is out of date, or what it waits for. */
  reason?: string
  /** How long the stored result took. Absent if there is none. */
  seconds?: number
  inputs: Inputs
}

/** A step that runs the active model sees that model's series and training period. */
export async function settingsByStep(project: Project, settings: Settings) {
  const trained = await asTrained(project, settings)
  return (name: StepName) => (STEPS[name].settings.includes('narrater.model') ? trained : settings)
}

/** Compares what each step would read now with what its stored result read. */
export async function stepStatuses(
  opened: Project,
  own: Settings,
): Promise<Record<StepName, StepStatus>> {
  // Most steps read the same series and counts.
  const project = askingOnce(opened)
  const settingsOf = await settingsByStep(project, own)
  const statuses = {} as Record<StepName, StepStatus>
  for (const name of STEP_NAMES) {
    const [step, settings] = [STEPS[name], settingsOf(name)]
    const upstream = step.needs(settings).map((need) => statuses[need])
    const inputs: Inputs = {
      'the method': String(step.version),
      ...Object.fromEntries(
        step.settings.map((key) => [key, JSON.stringify(settings[key] ?? null)]),
      ),
      ...(await step.data({ project, settings })),
      ...Object.fromEntries(
        upstream.map(({ title, inputs }) => [`the ${title.toLowerCase()} step`, digestOf(inputs)]),
      ),
    }
    const stored = await resultRecord(project, name)
    const changed = Object.keys(inputs).filter((key) => stored?.inputs[key] !== inputs[key])
    const lacking =
      upstream.find(({ state }) => state === 'blocked')?.reason ??
      (await step.lacks?.({ project, settings }))

    const status = {
      step: name,
      title: step.title,
      // With a stored model chosen, nothing needs a new one.
      onRequest: Boolean(
        step.onRequest || (own['narrater.model'] && ['label', 'dfm', 'train'].includes(name)),
      ),
      seconds: stored?.seconds,
      inputs,
    }
    if (stored && changed.length === 0) statuses[name] = { ...status, state: 'current' }
    else if (lacking) statuses[name] = { ...status, state: 'blocked', reason: lacking }
    else if (!stored) statuses[name] = { ...status, state: 'not run' }
    else statuses[name] = { ...status, state: 'out of date', reason: `${listed(changed)} changed.` }
  }
  return statuses
}

function listed(names: string[]): string {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names
  return new Intl.ListFormat('en-GB').format(shown)
}
