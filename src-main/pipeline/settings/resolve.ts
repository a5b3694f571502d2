import type { Project } from '../../project/project'
import { storedSettings, storeSettings } from '../../project/settings'
import {
  defaultFirstForecast,
  defaultRoles,
  defaultTrainEnd,
  languageDefaults,
} from './data-defaults'
import type { Kind, Setting } from './kinds'
import { SETTINGS, type FixedKey, type Settings } from './list'
import { shockLists, shockSettings } from './shocks'

type Texts = Record<string, string>
type Definitions = Record<string, Setting<unknown>>

export interface ResolvedSettings {
  values: Settings
  /** As they are typed and shown. */
  texts: Texts
  stored: Texts
  definitions: Definitions
}

const shockNames = (stored: Texts) =>
  parseSetting('macro.shocks', stored['macro.shocks'] || SETTINGS['macro.shocks'].standard).map(
    ({ name }) => name,
  )

const definitionsFor = (stored: Texts) =>
  Object.assign({}, SETTINGS, ...shockNames(stored).map(shockSettings)) as Definitions

/** Each setting as it is `tried` or was set, or else as the data suggest, or else the protocol's default. */
export async function resolveSettings(
  project: Project,
  tried: Texts = {},
): Promise<ResolvedSettings> {
  const stored = { ...(await storedSettings(project)), ...tried }
  const definitions = definitionsFor(stored)
  const protocol = parseSetting('protocol', stored.protocol ?? SETTINGS.protocol.standard)
  const texts: Texts = {
    ...Object.fromEntries(
      Object.entries(definitions).map(([key, definition]) => [key, definition[protocol]]),
    ),
    ...languageDefaults(stored),
    ...(await defaultRoles(project, stored)),
    ...stored,
  }
  function parseAll(): Settings {
    const values = Object.fromEntries(
      Object.entries(definitions).map(([key, { kind }]) => [key, parseAs(kind, key, texts[key])]),
    )
    return { ...values, ...shockLists(shockNames(stored), values) } as Settings
  }
  texts['narrater.trainEnd'] ||= await defaultTrainEnd(project, parseAll())
  texts['premium.firstForecast'] ||= await defaultFirstForecast(project, parseAll())
  return { values: parseAll(), texts, stored, definitions }
}

/** One setting that has the same default in every project, without the cost of resolving all. */
export async function plainSetting<K extends FixedKey>(project: Project, key: K) {
  return parseSetting(key, (await storedSettings(project))[key] ?? SETTINGS[key].standard)
}

export function parseSetting<K extends FixedKey>(key: K, text: string): Settings[K] {
  return parseAs(SETTINGS[key].kind as Kind<unknown>, key, text) as Settings[K]
}

function parseAs(kind: Kind<unknown>, key: string, text: string): unknown {
  const result = kind.schema.safeParse(text)
  const fault = result.success ? kind.fault?.(result.data) : `It takes ${kind.accepts}.`
  if (fault) throw new Error(`${key} cannot be "${text}". ${fault}`)
  return result.data
}

/** The changes under their proper keys, as they would be stored. Null restores a default. */
export async function checkChanges(
  project: Project,
  changes: Texts,
): Promise<Record<string, string | null>> {
  const lowered = Object.fromEntries(
    Object.entries(changes).map(([key, text]) => [key.toLowerCase(), text.trim()]),
  )
  const definitions = definitionsFor({ ...(await storedSettings(project)), ...lowered })
  const checked = Object.entries(changes).map(([typed, text]) => {
    const key = Object.keys(definitions).find(
      (known) => known.toLowerCase() === typed.toLowerCase(),
    )
    if (!key)
      throw new Error(`There is no setting named ${typed}. Run "set" without pairs to list them.`)
    if (!text.trim()) return [key, null] as const
    const value = parseAs(definitions[key].kind, key, text)
    return [key, (typeof value === 'string' && value) || text.trim()] as const
  })
  return Object.fromEntries(checked)
}

/** Stores all of the changes or none. An empty value restores the default. */
export async function changeSettings(project: Project, changes: Texts): Promise<void> {
  const checked = await checkChanges(project, changes)
  await project.transaction(() => storeSettings(project, checked))
}
