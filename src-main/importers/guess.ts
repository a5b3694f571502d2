import { openArticles } from './articles/open'
import { readEntries } from './lexicon'
import { endingOf, sourcesAt, type Source } from './source'

export type DataKind = 'articles' | 'series' | 'lexicon'

/** What a file seems to hold. A folder or an archive holds what its first file does. */
export async function guessKind(path: string): Promise<DataKind> {
  for await (const source of sourcesAt(path)) return kindOf(source)
  return 'articles'
}

async function kindOf(source: Source): Promise<DataKind> {
  if (!['csv', 'tsv', 'tab', 'txt', 'xlsx'].includes(endingOf(source))) return 'articles'
  const file = await openArticles(source, {}).catch(() => undefined)
  if (file && (!file.columns || (file.columns.date && (file.columns.text || file.columns.title)))) {
    if (!/positiv|negativ|uncertain/i.test(source.name)) return 'articles'
  }
  if (await readEntries(source).catch(() => undefined)) return 'lexicon'
  return file?.columns?.text ? 'articles' : 'series'
}
