import type { Step, StepName } from '../step'
import { conceptsStep } from './concepts'
import { dfmStep } from './dfm'
import { duplicatesStep } from './duplicates'
import { forecastStep } from './forecast'
import { labelStep } from './label'
import { narrateStep } from './narrate'
import { nowcastStep } from './nowcast'
import { policyStep, presetsStep } from './policy'
import { portfolioStep } from './portfolio'
import { nasEstimationStep, placeboStep } from './robustness'
import { trainStep } from './train'

// A step imports the neural runtime only when it runs, so that status and export start quickly.
export const STEPS: Record<StepName, Step> = {
  label: labelStep,
  dfm: dfmStep,
  train: trainStep,
  narrate: narrateStep,
  policy: policyStep,
  nowcast: nowcastStep,
  'reward-versions': presetsStep,
  concepts: conceptsStep,
  forecast: forecastStep,
  portfolio: portfolioStep,
  'nas-estimation': nasEstimationStep,
  placebo: placeboStep,
  duplicates: duplicatesStep,
}
