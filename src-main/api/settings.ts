import { z } from 'zod'

import { changeSettings, resolveSettings } from '../pipeline/settings/resolve'
import { command } from './command'

export const settings = command(z.void(), async ({ project }) => {
  const { texts, stored, definitions } = await resolveSettings(project)
  return Object.entries(definitions).map(([key, { title, meaning, kind }]) => {
    return {
      key,
      title,
      value: texts[key],
      isDefault: !(key in stored),
      meaning,
      choices: kind.choices,
    }
  })
})

export const set = command(z.record(z.string(), z.string().max(20_000)), ({ project }, changes) =>
  changeSettings(project, changes),
)
