import type { Step, StepName } from '../step'
import { conceptsStep } from './concepts'
import { dfmStep } from './dfm'
import { diagnoseStep, zeroShotStep } from './diagnose'
import { duplicatesStep } from './duplicates'
import { ablationsStep, simulationsStep } from './experiments'
import { forecastStep } from './forecast'
import { labelStep } from './label'
import { mixedStep, trainMixedStep } from './mixed'
import { narrateStep } from './narrate'
import { nowcastStep } from './nowcast'
import { policyStep, presetsStep } from './policy'
import { portfolioStep } from './portfolio'
import { nasEstimationStep, placeboStep } from './robustness'
import { seedsStep } from './seeds'
import { topicsStep } from './topics'
import { trainStep } from './train'

// A step imports the neural runtime only when it runs, so that status and export start quickly.
export const STEPS: Record<StepName, Step> = {
  label: labelStep,
  topics: topicsStep,
  dfm: dfmStep,
  train: trainStep,
  narrate: narrateStep,
  policy: policyStep,
  nowcast: nowcastStep,
  'reward-versions': presetsStep,
  diagnose: diagnoseStep,
  'zero-shot': zeroShotStep,
  seeds: seedsStep,
  'train-mixed': trainMixedStep,
  mixed: mixedStep,
  ablations: ablationsStep,
  simulations: simulationsStep,
  concepts: conceptsStep,
  forecast: forecastStep,
  portfolio: portfolioStep,
  'nas-estimation': nasEstimationStep,
  placebo: placeboStep,
  duplicates: duplicatesStep,
}
