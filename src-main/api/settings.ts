import { z } from 'zod'
import { SETTING_KEYS, SETTINGS } from '../pipeline/settings/list'
import { changeSettings, resolveSettings } from '../pipeline/settings/resolve'
import { command } from './command'

export const settings = command(z.void(), async ({ project }) => {
  const { texts, stored } = await resolveSettings(project)
  return SETTING_KEYS.map((key) => {
    const { title, meaning, kind } = SETTINGS[key]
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
