import { readLexicon } from '../../project/datasets'
import type { Reading } from '../step'

export const lexiconOf = ({ project, settings }: Reading<'premium.lexicon'>) =>
  readLexicon(project, settings['premium.lexicon'])

export const missingLexicon = async (context: Reading<'premium.lexicon'>) =>
  (await lexiconOf(context))
    ? undefined
    : `No word list is named ${context.settings['premium.lexicon']}. Import it, or reset premium.lexicon.`
