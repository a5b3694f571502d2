import { z } from 'zod'
import { readArticles } from '../importers/articles/read'
import type { Columns } from '../importers/articles/records'
import type { DateOrder } from '../importers/dates'
import { guessKind, type DataKind } from '../importers/guess'
import { beginImport, describeOmissions } from '../pipeline/importing/journal'
import { ROLE_SETTINGS, type Role } from '../pipeline/importing/series'
import { resolveSettings } from '../pipeline/settings/resolve'
import type { Omission } from '../importers/file-error'
import type { Article } from '../project/articles'
import { command, type Context } from './command'
import { importArguments, importData, type ImportArguments } from './import'

/** What an import would make of some files. All that was found before a `problem` is there. */
export interface ImportPreview {
  format?: string
  /** The columns to choose from, and those that were taken. */
  names?: string[]
  columns?: Columns
  dateOrder?: DateOrder
  encoding?: string
  sheets?: string[]
  articles?: Article[]
  series?: {
    name: string
    frequency: string
    first: string
    last: string
    count: number
    latest: number
  }[]
  roles?: Record<Role, string>
  units?: 'decimal' | 'percent'
  report: string[]
  problem?: string
}

export const guessKinds = command(z.array(z.string()), async (_, paths) => {
  const kinds: DataKind[] = []
  for (const path of paths) kinds.push(await guessKind(path))
  return kinds
})

export const previewImport = command(
  importArguments,
  async (context, args): Promise<ImportPreview> => {
    if (args.kind === 'labels' || args.kind === 'model')
      throw new Error(`There is no preview of ${args.kind}.`)
    const preview: ImportPreview = { report: [] }
    try {
      await (args.kind === 'articles'
        ? sampleArticles(args, preview)
        : rehearse(context, args, preview))
    } catch (error) {
      context.signal.throwIfAborted()
      preview.problem = (error as Error).message
    }
    return preview
  },
)

const SAMPLED_ROWS = 200
const SHOWN = { articles: 8, characters: 300 }

async function sampleArticles(args: ImportArguments, preview: ImportPreview): Promise<void> {
  const rejected: Omission[] = []
  let rows = 0
  preview.articles = []
  const items = readArticles(args.paths[0], {
    ...args,
    onOrder: (order) => (preview.dateOrder = order),
    onOpen: ({ encoding }, { format, names, columns }) => {
      if (!preview.format) Object.assign(preview, { encoding, format, names, columns })
    },
  })
  for await (const item of items) {
    if ('reason' in item) rejected.push(item)
    else if (preview.articles.length < SHOWN.articles)
      preview.articles.push({ ...item, text: item.text.slice(0, SHOWN.characters).toWellFormed() })
    if (++rows === SAMPLED_ROWS) break
  }
  if (rows === 0) throw new Error('The file holds no articles.')
  preview.report = rejected.length
    ? [
        `${rejected.length} of the first ${rows} rows cannot be read.`,
        ...describeOmissions(rejected.slice(0, 3)),
      ]
    : []
}

const REHEARSED = new Error('Rehearsed.')

/** Makes the import and takes it back, so that the preview is exactly what the import will say. */
function rehearse(context: Context, args: ImportArguments, preview: ImportPreview): Promise<void> {
  const { project } = context
  return project
    .transaction(async () => {
      const { key } = await beginImport(project, args.kind)
      const { report, sheets } = await importData({ ...context, key }, args)
      preview.report = report
      if (!sheets) throw REHEARSED
      const { texts, values } = await resolveSettings(project)
      const [{ kind, header, dateColumn, dateOrder }] = sheets
      Object.assign(preview, {
        format: kind,
        names: header,
        columns: { date: dateColumn },
        dateOrder,
        sheets: sheets.map(({ sheet }) => sheet).filter(Boolean),
        roles: Object.fromEntries(
          Object.entries(ROLE_SETTINGS).map(([role, setting]) => [role, texts[setting]]),
        ),
        units: values['premium.units'],
      })
      preview.series = sheets
        .flatMap(({ series }) => series)
        .map(({ name, frequency, values }) => {
          const periods = [...values.keys()].sort()
          const last = periods.at(-1)!
          return {
            name,
            frequency,
            first: periods[0],
            last,
            count: values.size,
            latest: values.get(last)!,
          }
        })
      throw REHEARSED
    })
    .catch((error: unknown) => {
      if (error !== REHEARSED) throw error
    })
}
