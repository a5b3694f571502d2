/** The languages that have stop words, with their ISO 639-3 codes. */
export const LANGUAGES = {
  english: 'eng',
  danish: 'dan',
  dutch: 'nld',
  finnish: 'fin',
  french: 'fra',
  german: 'deu',
  italian: 'ita',
  norwegian: 'nob',
  portuguese: 'por',
  spanish: 'spa',
  swedish: 'swe',
} as const

export type Language = keyof typeof LANGUAGES
