import { LANGUAGES, type Language } from '../../text/languages'
import { choice, setting, whole, type Setting } from './kinds'
import { CORPUS_SETTINGS } from './corpus'
import { NARRATER_SETTINGS } from './narrater'
import { DISPLAY_SETTINGS, POLICY_SETTINGS } from './policy'
import { PREMIUM_SETTINGS } from './premium'

export const SETTINGS = {
  protocol: setting(
    'Protocol',
    choice('standard', 'paper'),
    'standard',
    'Which defaults apply: ours, or the paper’s for replication.',
  ),
  language: setting(
    'Language',
    choice(...(Object.keys(LANGUAGES) as [Language])),
    'english',
    'The articles’ language. It chooses the stop words, and the default labeller and word list weight.',
  ),
  seed: setting(
    'Seed',
    whole(0, 2 ** 31),
    '1',
    'Starts every random draw. To repeat a Narrater exactly, fix the number of cores too.',
  ),
  device: setting('Device', choice('cpu'), 'cpu', 'Where the networks run.'),
  threads: setting(
    'Processor cores',
    whole(0, 256),
    '0',
    'How many processor cores to use. 0 uses all.',
  ),
  ...NARRATER_SETTINGS,
  ...POLICY_SETTINGS,
  ...DISPLAY_SETTINGS,
  ...CORPUS_SETTINGS,
  ...PREMIUM_SETTINGS,
}

export type SettingKey = keyof typeof SETTINGS
export type Settings = {
  [K in SettingKey]: (typeof SETTINGS)[K] extends Setting<infer T> ? T : never
}
export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[]
