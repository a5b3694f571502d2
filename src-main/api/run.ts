import { z } from 'zod'
import { runSteps } from '../pipeline/run'
import { STEP_NAMES } from '../pipeline/step'
import { command } from './command'

export const run = command(z.array(z.enum(STEP_NAMES)), (context, steps) =>
  runSteps(context.project, steps, context),
)
