import { existsSync } from 'node:fs'
import { z } from 'zod'
import { changeSettings, resolveSettings } from '../pipeline/settings/resolve'
import { markChosen } from '../pretrained/consent'
import { HUB_NAME, isListed } from '../pretrained/download'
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

const changeList = z.record(z.string(), z.string().max(20_000))

const modelsIn = (changes: Record<string, string>) =>
  Object.entries(changes).flatMap(([key, value]) =>
    /^(labels\.model|narrater\.encoder)$/i.test(key) &&
    !/^(|scratch|endpoint:.*)$/.test(value.trim())
      ? value.trim()
      : [],
  )

/** From the command line or a dialog, where it is surely the user who names a folder. */
export const setAsUser = command(changeList, async ({ project }, changes) => {
  await changeSettings(project, changes)
  for (const name of modelsIn(changes))
    if (!isListed(name) || existsSync(name)) await markChosen(name)
})

export const set = command(changeList, (context, changes) => {
  if (modelsIn(changes).some((name) => !HUB_NAME.test(name) || existsSync(name)))
    throw new Error('Type a Hugging Face name such as owner/model, or use "Choose a folder".')
  return setAsUser(context, changes)
})
