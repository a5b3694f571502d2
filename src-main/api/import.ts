import { basename } from 'node:path'
import { z } from 'zod'
import { readArticleFile } from '../importers/articles'
import { DATE_ORDERS, type DateOrder } from '../importers/dates'
import { readSeriesFile } from '../importers/series'
import { ROLES } from '../pipeline/data-defaults'
import { trackProgress } from '../pipeline/progress'
import { resolveSettings } from '../pipeline/settings'
import { addArticles, type Article } from '../project/articles'
import { mergeSeries } from '../project/series'
import { command, type Context } from './command'

export const IMPORT_KINDS = ['articles', 'series'] as const

/** Imports all of the files or none, and says what each one changed. */
export const importFiles = command(
  z.object({
    kind: z.enum(IMPORT_KINDS),
    paths: z.array(z.string()),
    dateOrder: z.enum(DATE_ORDERS).optional(),
  }),
  (context, { kind, paths, dateOrder }) =>
    context.project.transaction(async () => {
      const importFile = kind === 'articles' ? importArticles : importSeries
      const messages: string[] = []
      for (const path of paths)
        messages.push(`${basename(path)}: ${await importFile(context, path, dateOrder)}`)
      return kind === 'series' ? [...messages, await describeRoles(context)] : messages
    }),
)

const BATCH_CHARACTERS = 2_000_000
const count = (n: number) => n.toLocaleString('en-US')

async function importArticles(context: Context, path: string, order?: DateOrder): Promise<string> {
  const progress = trackProgress(context, { activity: `Importing ${basename(path)}` })
  const total = { added: 0, repeated: 0, renamed: 0 }
  let batch: Article[] = []
  let characters = 0
  const flush = async () => {
    const additions = await addArticles(context.project, batch)
    for (const key of ['added', 'repeated', 'renamed'] as const) total[key] += additions[key]
    progress(total.added + total.repeated, 0)
    batch = []
    characters = 0
  }
  for await (const article of readArticleFile(path, order)) {
    batch.push(article)
    if ((characters += article.title.length + article.text.length) > BATCH_CHARACTERS) await flush()
  }
  await flush()

  return [
    `${count(total.added)} articles added.`,
    total.repeated && `${count(total.repeated)} were already in the project.`,
    total.renamed &&
      `${count(total.renamed)} had the id of a different article and were given a longer one.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function importSeries(context: Context, path: string, order?: DateOrder): Promise<string> {
  const progress = trackProgress(context, { activity: `Importing ${basename(path)}` })
  const series = [...(await readSeriesFile(path, order))]
  const total = { added: 0, revised: 0, dropped: 0 }
  for (const [index, [name, values]] of series.entries()) {
    const change = await mergeSeries(context.project, name, values)
    for (const key of ['added', 'revised', 'dropped'] as const) total[key] += change[key]
    progress(index + 1, series.length)
  }
  return [
    `${count(series.length)} series read, ${count(total.added)} values added.`,
    total.revised && `${count(total.revised)} values were revised.`,
    total.dropped && `${count(total.dropped)} values that this vintage lacks were removed.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function describeRoles({ project }: Context): Promise<string> {
  const { texts } = await resolveSettings(project)
  const roles = ROLES.map((role) => `${role}=${texts[role] || '(not set)'}`)
  return `Roles: ${roles.join('  ')}`
}
