import { basename } from 'node:path'
import { readArticles, type ArticleOptions } from '../../importers/articles/read'
import { FileError, type Omission } from '../../importers/file-error'
import { addArticles, widenIndexBuffer, type Article } from '../../project/articles'
import { storeOmissions } from '../../project/imports'
import { trackProgress } from '../progress'
import { counted, describeOmissions, type Importing } from './journal'

const BATCH_CHARACTERS = 8_000_000
// An article of a few words still costs its row.
const ROW_COST = 400
const STEPS = 1000

/** Adds the articles of a file, a folder or an archive, and says what became of each row. */
export async function importArticles(
  importing: Importing,
  path: string,
  { strict, ...options }: ArticleOptions & { strict?: boolean },
): Promise<string[]> {
  const { project, key } = importing
  const file = { name: basename(path) }
  const progress = trackProgress(importing, { activity: `Importing ${file.name}` })
  const total = { added: 0, repeated: 0, renamed: 0, rejected: 0 }
  const firstRejected: Omission[] = []
  let batch = { articles: [] as Article[], rejected: [] as Omission[], size: 0 }

  async function write({ articles, rejected }: typeof batch) {
    const additions = await addArticles(project, articles)
    for (const name of ['added', 'repeated', 'renamed'] as const) total[name] += additions[name]
    await storeOmissions(project, key, rejected)
  }
  await widenIndexBuffer(project)
  // SQLite writes one batch on its own thread while the next is read.
  let writing = Promise.resolve()
  try {
    const onRead = (share: number) => progress(Math.floor(STEPS * share), STEPS + 1)
    for await (const item of readArticles(path, { ...options, onRead })) {
      if ('reason' in item) {
        if (strict) throw new FileError({ name: item.file }, item.row, item.reason)
        if (total.rejected++ < 10) firstRejected.push(item)
        batch.rejected.push(item)
      } else {
        batch.articles.push(item)
        batch.size += item.title.length + item.text.length
      }
      if ((batch.size += ROW_COST) < BATCH_CHARACTERS) continue
      await writing
      writing = write(batch)
      writing.catch(() => undefined)
      batch = { articles: [], rejected: [], size: 0 }
    }
  } finally {
    await writing
  }
  await write(batch)
  importing.signal.throwIfAborted()

  const read = total.added + total.repeated
  if (total.rejected > read) {
    const [{ file: name, row, reason }] = firstRejected
    const others =
      total.rejected > 1
        ? ` Most rows cannot be read (${counted(total.rejected, 'row')}), so none was imported.`
        : ''
    throw new FileError({ name }, row, reason + others)
  }
  if (read === 0) throw new FileError(file, undefined, 'the file holds no articles.')
  const sentences = [
    `${counted(total.added, 'article')} added.`,
    total.repeated && `${counted(total.repeated, 'was a repeat', 'were repeats')}.`,
    total.rejected && `${counted(total.rejected, 'was', 'were')} rejected.`,
    total.renamed &&
      `${total.renamed.toLocaleString('en-US')} had the id of a different article and got a longer one.`,
  ]
  return [
    `${file.name}: ${sentences.filter(Boolean).join(' ')}`,
    ...describeOmissions(firstRejected, total.rejected),
  ]
}
