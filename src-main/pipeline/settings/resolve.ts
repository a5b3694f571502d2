import type { Project } from '../../project/project'
import { storedSettings, storeSettings } from '../../project/settings'
import {
  defaultFirstForecast,
  defaultRoles,
  defaultTrainEnd,
  languageDefaults,
} from './data-defaults'
import { SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from './list'

export interface ResolvedSettings {
  values: Settings
  /** As they are typed and shown. */
  texts: Record<SettingKey, string>
  stored: Partial<Record<SettingKey, string>>
}

/** Each setting as it was set, or else as the data suggest, or else the protocol's default. */
export async function resolveSettings(project: Project): Promise<ResolvedSettings> {
  const stored: ResolvedSettings['stored'] = await storedSettings(project)
  const protocol = parseSetting('protocol', stored.protocol ?? SETTINGS.protocol.standard)
  const defaults = Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key][protocol]]))
  const texts = {
    ...defaults,
    ...languageDefaults(stored),
    ...(await defaultRoles(project, stored)),
    ...stored,
  } as ResolvedSettings['texts']
  const parseAll = () =>
    Object.fromEntries(SETTING_KEYS.map((key) => [key, parseSetting(key, texts[key])])) as Settings
  texts['narrater.trainEnd'] ||= await defaultTrainEnd(project, parseAll())
  texts['premium.firstForecast'] ||= await defaultFirstForecast(project, parseAll())
  return { values: parseAll(), texts, stored }
}

/** One setting that has the same default in every project, without the cost of resolving all. */
export async function plainSetting<K extends SettingKey>(project: Project, key: K) {
  return parseSetting(key, (await storedSettings(project))[key] ?? SETTINGS[key].standard)
}

export function settingNamed(typed: string): SettingKey {
  const key = SETTING_KEYS.find((known) => known.toLowerCase() === typed.toLowerCase())
  if (!key)
    throw new Error(`There is no setting named ${typed}. Run "set" without pairs to list them.`)
  return key
}

export function parseSetting<K extends SettingKey>(key: K, text: string): Settings[K] {
  const { schema, accepts } = SETTINGS[key].kind
  const result = schema.safeParse(text)
  if (!result.success) throw new Error(`${key} cannot be "${text}". It takes ${accepts}.`)
  return result.data as Settings[K]
}

/** Stores all of the changes or none. An empty value restores the default. */
export async function changeSettings(
  project: Project,
  changes: Record<string, string>,
): Promise<void> {
  const checked = Object.entries(changes).map(([typed, text]) => {
    const key = settingNamed(typed)
    if (!text.trim()) return [key, null] as const
    const value = parseSetting(key, text)
    return [key, typeof value === 'string' ? value : text.trim()] as const
  })
  await project.transaction(() => storeSettings(project, Object.fromEntries(checked)))
}
