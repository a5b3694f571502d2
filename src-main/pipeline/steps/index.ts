import type { Step, StepName } from '../step'
import { dfmStep } from './dfm'
import { labelStep } from './label'
import { narrateStep } from './narrate'
import { trainStep } from './train'

// A step imports the neural runtime only when it runs, so that status and export start quickly.
export const STEPS: Record<StepName, Step> = {
  label: labelStep,
  dfm: dfmStep,
  train: trainStep,
  narrate: narrateStep,
}
