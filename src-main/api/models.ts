import { readFile, stat } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import { z } from 'zod'
import { explained } from '../importers/file-error'
import { activeModel, loadNarrater, storeNarrater, trainedModel } from '../pipeline/models/library'
import { plainSetting, resolveSettings } from '../pipeline/settings/resolve'
import { stepStatuses } from '../pipeline/status'
import {
  addModel,
  deleteModel,
  modelNamed,
  readModels,
  renameModel as storeName,
} from '../project/models'
import type { Project } from '../project/project'
import { storeSettings } from '../project/settings'
import { saveFile } from '../reports/save'
import { command } from './command'

const active = async (project: Project) =>
  activeModel(project, { 'narrater.model': await plainSetting(project, 'narrater.model') })

async function named(project: Project, name: string) {
  const model = await modelNamed(project, name)
  const known = (await readModels(project)).map((one) => one.name).join('; ') || 'none'
  if (!model) throw new Error(`No model is named ${name}. The project’s models: ${known}.`)
  return model
}

export const models = command(z.void(), async ({ project }) => {
  const [activeKey, trainedKey] = [await active(project), await trainedModel(project)]
  return (await readModels(project)).map(({ key, name, card, cycle, taught }) => ({
    ...{ name, card, cycle, taught: taught.length },
    isActive: key === activeKey,
    /** It is the one that the settings last gave. */
    isTrained: key === trainedKey,
  }))
})

/** The model that today's settings and data give goes on following them. Any other stays as it is. */
export const useModel = command(z.string(), async ({ project }, name) => {
  const model = await named(project, name)
  const { train } = await stepStatuses(project, (await resolveSettings(project)).values)
  const follows = train.state === 'current' && model.key === (await trainedModel(project))
  await project.transaction(() =>
    storeSettings(project, { 'narrater.model': follows ? null : model.name }),
  )
})

export const renameModel = command(
  z.object({
    name: z.string(),
    to: z.string().trim().min(1, 'A model needs a name.').max(100, 'The name is too long.'),
  }),
  async ({ project }, { name, to }) => {
    const { key } = await named(project, name)
    if (((await modelNamed(project, to))?.key ?? key) !== key)
      throw new Error(`Another model is named ${to}.`)
    const isChosen =
      (await plainSetting(project, 'narrater.model')) && (await active(project)) === key
    await project.transaction(async () => {
      await storeName(project, key, to)
      if (isChosen) await storeSettings(project, { 'narrater.model': to })
    })
  },
)

export const removeModel = command(z.string(), async ({ project }, name) => {
  const { key } = await named(project, name)
  if (key === (await active(project)))
    throw new Error(`${name} is the active model. Choose another first.`)
  if (key === (await trainedModel(project)))
    throw new Error(
      `${name} is the one last trained from the settings, and is kept until another is.`,
    )
  await project.transaction(() => deleteModel(project, key))
})

export const saveModel = command(
  z.object({ name: z.string(), path: z.string() }),
  async ({ project }, { name, path }) => {
    const { key, card } = await named(project, name)
    const { packModel } = await import('../pipeline/models/model-file')
    await saveFile(path, packModel(card, await loadNarrater(project, key)))
  },
)

export async function importModel(project: Project, path: string): Promise<string> {
  const { MAX_MODEL_BYTES, unpackModel } = await import('../pipeline/models/model-file')
  const refuse = (reason: string) => new Error(`${basename(path)} was not imported: ${reason}.`)
  const unreadable = (error: unknown) => Promise.reject(explained(path, error))
  if ((await stat(path).catch(unreadable)).size > MAX_MODEL_BYTES)
    throw refuse('a model may have 1 GB')
  const { card, narrater } = await unpackModel(await readFile(path).catch(unreadable)).catch(
    (error: Error) => Promise.reject(refuse(error.message)),
  )
  const key = await addModel(project, parse(path).name.slice(0, 90), {
    fingerprint: null,
    card,
    taught: [],
  })
  await storeNarrater(project, key, narrater)
  const { name } = (await readModels(project)).find((model) => model.key === key)!
  return `added as "${name}". It was trained to ${card.settings['narrater.trainEnd']}, and reads ${card.series.join(', ')}.`
}

export const modelCard = command(
  z.string(),
  async ({ project }, name) => (await named(project, name)).card,
)
