import { basename } from 'node:path'
import { z } from 'zod'
import { readArticleFile } from '../importers/articles'
import { DATE_ORDERS, type DateOrder } from '../importers/dates'
import { readFeatureFiles } from '../importers/features'
import { readLexiconFiles } from '../importers/lexicon'
import { readSeriesFile } from '../importers/series'
import { ROLES } from '../pipeline/settings/data-defaults'
import { trackProgress } from '../pipeline/progress'
import { resolveSettings } from '../pipeline/settings/resolve'
import { addArticles, type Article } from '../project/articles'
import { storeFeatures, storeLexicon } from '../project/datasets'
import { mergeSeries } from '../project/series'
import { storeSettings } from '../project/settings'
import { monthName } from '../stats/periods'
import { CATEGORIES } from '../text/lexicon'
import { importLabels } from './audit-files'
import { command, type Context } from './command'
import { importModel } from './models'

export const IMPORT_KINDS = [
  'articles',
  'series',
  'features',
  'lexicon',
  'labels',
  'model',
] as const

/** Imports all of the files or none, and says what each one changed. */
export const importFiles = command(
  z.object({
    kind: z.enum(IMPORT_KINDS),
    paths: z.array(z.string()),
    dateOrder: z.enum(DATE_ORDERS).optional(),
    /** For labels: whose they are where the file does not say, and whether they may replace that person's. */
    auditor: z.string().optional(),
    replace: z.boolean().optional(),
  }),
  (context, { kind, paths, dateOrder, ...whose }) =>
    context.project.transaction(async () => {
      if (kind === 'lexicon') return [await importLexicon(context, paths)]
      if (kind === 'features') return [await importFeatures(context, paths, dateOrder)]
      const importFile = {
        articles: (path: string) => importArticles(context, path, dateOrder),
        series: (path: string) => importSeries(context, path, dateOrder),
        labels: (path: string) => importLabels(context.project, path, whose),
        model: (path: string) => importModel(context.project, path),
      }[kind]
      const messages: string[] = []
      for (const path of paths) messages.push(`${basename(path)}: ${await importFile(path)}`)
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
  const roles = ROLES.filter((role) => texts[role]).map((role) => `${role}=${texts[role]}`)
  return roles.length
    ? `Roles: ${roles.join('  ')}`
    : 'No series has a well-known name. Assign them in macro.gdp, macro.prices or premium.market.'
}

async function importLexicon({ project }: Context, paths: string[]): Promise<string> {
  const lexicon = await readLexiconFiles(paths)
  await storeLexicon(project, lexicon)
  await storeSettings(project, { 'premium.lexicon': lexicon.name })
  const sizes = CATEGORIES.map((category) => `${count(lexicon[category].length)} ${category}`)
  return `The word list is now ${lexicon.name}: ${sizes.join(', ')} words.`
}

async function importFeatures(
  { project }: Context,
  paths: string[],
  order?: DateOrder,
): Promise<string> {
  const features = await readFeatureFiles(paths, order)
  await storeFeatures(project, features)
  await storeSettings(project, { 'premium.predictors': null })
  const span = `${monthName(features.first)} to ${monthName(features.first + features.rows.length - 1)}`
  return `The predictors are now these ${count(features.names.length)} features, ${span}, in place of the concepts or any earlier features.`
}
