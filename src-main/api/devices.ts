import { z } from 'zod'
import { DEVICE_NAMES, DEVICES } from '../neural/device'
import { fastest, trials } from '../pipeline/devices'
import { plainSetting } from '../pipeline/settings/resolve'
import { command } from './command'

/** Tries every device, and marks the one that `auto` would take. */
export const doctor = command(z.void(), async (context) => {
  const tried = await trials(context, DEVICE_NAMES, await plainSetting(context.project, 'threads'))
  return tried.map((trial) => ({
    ...trial,
    title: DEVICES[trial.device].title,
    isFastest: trial.device === fastest(tried),
  }))
})
