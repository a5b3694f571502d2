import type { Narrater } from '../../narrater/trained'
import { readSafetensors, writeSafetensors } from '../../neural/safetensors'
import { readFile, readJson, storeFiles, toJson } from '../../project/files'
import { modelNamed, type StoredModel } from '../../project/models'
import type { Project } from '../../project/project'
import { resultPart } from '../../project/results'
import { SETTINGS, type Settings } from '../settings/list'
import { parseSetting } from '../settings/resolve'

// The project's trained models, and which of them narrates.

export function storeNarrater(
  project: Project,
  key: number,
  { weights, ...definition }: Narrater,
): Promise<void> {
  return storeFiles(project, {
    [`models/${key}/definition`]: toJson(definition),
    [`models/${key}/weights`]: writeSafetensors(weights),
  })
}

export async function loadNarrater(project: Project, key: number): Promise<Narrater> {
  const definition = (await readJson<Omit<Narrater, 'weights'>>(
    project,
    `models/${key}/definition`,
  ))!
  return {
    ...definition,
    weights: readSafetensors((await readFile(project, `models/${key}/weights`))!),
  }
}

/** The model that the train step last gave. */
export const trainedModel = (project: Project) => resultPart<number>(project, 'train', 'model')

type Choosing = Pick<Settings, 'narrater.model'>

export async function chosenModel(
  project: Project,
  settings: Choosing,
): Promise<StoredModel | undefined> {
  return settings['narrater.model'] ? modelNamed(project, settings['narrater.model']) : undefined
}

export async function activeModel(
  project: Project,
  settings: Choosing,
): Promise<number | undefined> {
  return settings['narrater.model']
    ? (await chosenModel(project, settings))?.key
    : trainedModel(project)
}

/** What a model cannot be used without: its series as it read them, and the end of what it has seen. */
export const MODEL_SETTINGS = [
  'macro.gdp',
  'macro.prices',
  'macro.others',
  'macro.logs',
  'macro.shocks',
  'macro.start',
  'macro.lags',
  'macro.persistentNoise',
  'narrater.trainEnd',
] as const

export function settingsOfModel(texts: Record<string, string>): Partial<Settings> {
  return Object.fromEntries(
    MODEL_SETTINGS.map((key) => [key, parseSetting(key, texts[key] ?? SETTINGS[key].standard)]),
  )
}

/** The settings as narration must see them: a chosen model brings its own. */
export async function asTrained(project: Project, settings: Settings): Promise<Settings> {
  const chosen = await chosenModel(project, settings)
  return chosen ? { ...settings, ...settingsOfModel(chosen.card.settings) } : settings
}
