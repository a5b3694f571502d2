import { basename, parse } from 'node:path'
import { CATEGORIES, type Category, type Lexicon } from '../text/lexicon'
import { wordsOf } from '../text/words'
import { isMissing } from './numbers'
import { FileError, quoted } from './file-error'
import { readEach, type Source } from './source'
import { columnKey, findTable, tableInSheets, type HeaderRule, type Table } from './table'
import { readLines } from './text-file'
import { isWorkbook, readWorkbook } from './workbook'

type Entry = [Category, string]

/** "Negative", "henry2008-negativity.txt" and "Uncertainty" each name a category. */
function categoryNamed(name: string): Category | undefined {
  const named = CATEGORIES.filter((category) => name.toLowerCase().includes(category.slice(0, 7)))
  return named.length === 1 ? named[0] : undefined
}

const DICTIONARY: HeaderRule = {
  matches: (keys) =>
    keys.includes('word') && CATEGORIES.some((category) => keys.includes(category)),
  description: 'the columns "word", "positive" and "negative"',
}

/**
 * One word list from dictionaries (a column for each category), workbooks with a sheet for each, or
 * text files with one word a line and the category in their names.
 */
export async function readLexiconFiles(
  paths: string[],
  encoding?: string,
): Promise<Lexicon & { phrases: string[] }> {
  const entries = (await readEach(paths, { encoding }, readEntries)).flat()
  const [positive, negative, uncertainty] = CATEGORIES.map((category) => {
    const words = entries.filter(([of]) => of === category).map(([, word]) => wordsOf(word))
    // Texts are matched a word at a time, so a phrase could never count.
    return [...new Set(words.filter((parts) => parts.length === 1).flat())].sort()
  })
  if (positive.length === 0 || negative.length === 0) {
    throw new Error(
      `${paths.map((path) => basename(path)).join(', ')}: there are no ${positive.length ? 'negative' : 'positive'} words. ` +
        'If they are in another file, import both files in one go.',
    )
  }
  return {
    name: paths
      .map((path) => parse(path).name)
      .sort()
      .join(' + '),
    positive,
    negative,
    uncertainty,
    phrases: entries.map(([, word]) => word).filter((word) => wordsOf(word).length > 1),
  }
}

export async function readEntries(source: Source): Promise<Entry[]> {
  const sheets = isWorkbook(source) ? await readWorkbook(source) : undefined
  const table = sheets ? tableInSheets(sheets, [DICTIONARY]) : await findTable(source, [DICTIONARY])
  if ('header' in table) return dictionaryEntries(source, table)

  const lists = sheets?.map(({ name, rows }) => ({ name, words: rows.map(([word]) => word) }))
  const named = (lists ?? [await readList(source)]).flatMap(({ name, words }) => {
    const category = categoryNamed(name)
    return category ? words.map((word): Entry => [category, word]) : []
  })
  if (named.length > 0) return named
  throw new FileError(
    source,
    undefined,
    `no word list was found. It needs ${DICTIONARY.description}, or sheets or file names with "positive" and "negative" in them.`,
  )
}

async function readList(source: Source) {
  const name = basename(source.name)
  const words: string[] = []
  if (categoryNamed(name))
    for await (const { line } of readLines(source))
      for (const word of line.split('\r')) words.push(word)
  return { name, words }
}

/** In the master dictionary a cell holds the year a word was added, or minus the year it was removed. */
async function dictionaryEntries(source: Source, { header, rows }: Table): Promise<Entry[]> {
  const keys = header.map(columnKey)
  const entries: Entry[] = []
  for await (const { row, cells } of rows()) {
    for (const category of CATEGORIES) {
      const cell = cells[keys.indexOf(category)] ?? ''
      const value = isMissing(cell) ? 0 : Number(cell.replace(',', '.'))
      if (Number.isNaN(value)) {
        throw new FileError(
          source,
          row,
          `${quoted(cell)} under ${category} is not a number. Write 1 for a listed word.`,
        )
      }
      if (value > 0) entries.push([category, cells[keys.indexOf('word')]])
    }
  }
  return entries
}
