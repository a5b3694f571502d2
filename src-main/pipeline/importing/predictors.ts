import { readFeatureFiles } from '../../importers/features'
import { readLexiconFiles } from '../../importers/lexicon'
import type { SeriesOptions } from '../../importers/series/read'
import { storeFeatures, storeLexicon } from '../../project/datasets'
import { storeOmissions } from '../../project/imports'
import { storeSettings } from '../../project/settings'
import { monthName } from '../../stats/periods'
import { CATEGORIES } from '../../text/lexicon'
import { counted, describeOmissions, type Importing } from './journal'

export async function importLexicon(
  { project }: Importing,
  paths: string[],
  encoding?: string,
): Promise<string[]> {
  const { phrases, ...lexicon } = await readLexiconFiles(paths, encoding)
  await storeLexicon(project, lexicon)
  await storeSettings(project, { 'premium.lexicon': lexicon.name })
  const sizes = CATEGORIES.map((category) => counted(lexicon[category].length, category, category))
  return [
    `The word list is now ${lexicon.name}: ${sizes.join(', ')} words.`,
    ...(phrases.length
      ? [
          `Left out: ${counted(phrases.length, 'entry', 'entries')} of several words, such as "${phrases[0]}".`,
        ]
      : []),
  ]
}

export async function importFeatures(
  { project, key }: Importing,
  paths: string[],
  options: SeriesOptions,
): Promise<string[]> {
  const { omissions, ...features } = await readFeatureFiles(paths, options)
  await storeFeatures(project, features)
  await storeSettings(project, { 'premium.predictors': null })
  await storeOmissions(project, key, omissions)
  const span = `${monthName(features.first)} to ${monthName(features.first + features.rows.length - 1)}`
  return [
    `The predictors are now these ${counted(features.names.length, 'feature')}, ${span}, in place of the concepts or any earlier features.`,
    ...describeOmissions(omissions),
  ]
}
