import { DEVICE_NAMES } from '../../neural/device'
import { LANGUAGES, type Language } from '../../text/languages'
import { choice, setting, whole, type Setting } from './kinds'
import { CORPUS_SETTINGS } from './corpus'
import { LAB_SETTINGS } from './lab'
import { NARRATER_SETTINGS } from './narrater'
import { DISPLAY_SETTINGS, POLICY_SETTINGS } from './policy'
import { PREMIUM_SETTINGS } from './premium'
import type { shockLists } from './shocks'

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
  device: setting(
    'Device',
    choice('auto', ...DEVICE_NAMES),
    'cpu',
    'Where the networks run. With auto, the fastest device that agrees with the processor.',
  ),
  threads: setting(
    'Processor cores',
    whole(0, 256),
    '0',
    'How many processor cores to use. 0 uses all.',
  ),
  ...NARRATER_SETTINGS,
  ...POLICY_SETTINGS,
  ...DISPLAY_SETTINGS,
  ...LAB_SETTINGS,
  ...CORPUS_SETTINGS,
  ...PREMIUM_SETTINGS,
}

export type FixedKey = keyof typeof SETTINGS

/** Besides those, each shock has settings under its own name. Steps read them as lists. */
export type Settings = {
  [K in FixedKey]: (typeof SETTINGS)[K] extends Setting<infer T> ? T : never
} & ReturnType<typeof shockLists>

export type SettingKey = keyof Settings
