import { basename } from 'node:path'
import { z } from 'zod'
import { FIELDS } from '../importers/articles/records'
import { DATE_ORDERS } from '../importers/dates'
import { AGGREGATES } from '../importers/series/daily'
import type { SeriesSheet } from '../importers/series/read'
import { readEach } from '../importers/source'
import { importArticles } from '../pipeline/importing/articles'
import {
  beginImport,
  importHistory,
  undoImport as undo,
  type Importing,
} from '../pipeline/importing/journal'
import { importFeatures, importLexicon } from '../pipeline/importing/predictors'
import {
  assignRoles,
  describeRoles,
  importSeries,
  ROLE_SETTINGS,
  type Role,
} from '../pipeline/importing/series'
import { readOmissions, readRevisions } from '../project/imports'
import { importLabels } from './audit-files'
import { command } from './command'
import { importModel } from './models'

export const IMPORT_KINDS = [
  'articles',
  'series',
  'features',
  'lexicon',
  'labels',
  'model',
] as const
export const ROLE_NAMES = Object.keys(ROLE_SETTINGS) as Role[]

const oneOf = <T extends string>(what: string, names: readonly T[]) =>
  z
    .partialRecord(z.enum(names), z.string(), { error: `A ${what} is one of ${names.join(', ')}.` })
    .optional()

/** All but the first two correct what would be taken from the files themselves. */
export const importArguments = z.object({
  kind: z.enum(IMPORT_KINDS),
  paths: z.array(z.string()).min(1),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  columns: oneOf('column', FIELDS),
  source: z.string().optional(),
  strict: z.boolean().optional(),
  decimal: z.enum(['.', ',']).optional(),
  aggregate: z.enum(AGGREGATES).optional(),
  roles: oneOf('role', ROLE_NAMES),
  units: z.enum(['decimal', 'percent']).optional(),
  logs: z.array(z.string()).optional(),
  /** For labels: whose they are where the file does not say, and whether they may replace that person's. */
  auditor: z.string().optional(),
  replace: z.boolean().optional(),
})
export type ImportArguments = z.output<typeof importArguments>

export async function importData(
  importing: Importing,
  { kind, paths, ...options }: ImportArguments,
): Promise<{ report: string[]; sheets?: SeriesSheet[] }> {
  if (kind === 'lexicon') return { report: await importLexicon(importing, paths, options.encoding) }
  if (kind === 'features') return { report: await importFeatures(importing, paths, options) }
  if (kind === 'series') {
    const files = await readEach(paths, options, (source) =>
      importSeries(importing, source, options),
    )
    await assignRoles(importing.project, options)
    return {
      report: [...files.flatMap(({ report }) => report), await describeRoles(importing.project)],
      sheets: files.flatMap(({ sheets }) => sheets),
    }
  }
  const report: string[] = []
  for (const path of paths) report.push(...(await importArticles(importing, path, options)))
  return { report }
}

async function importAny(
  importing: Parameters<typeof importData>[0],
  args: z.output<typeof importArguments>,
): Promise<string[]> {
  const { project } = importing
  if (args.kind === 'labels')
    return readEach(
      args.paths,
      args,
      async (source) => `${source.name}: ${await importLabels(project, source, args)}`,
    )
  if (args.kind !== 'model') return (await importData(importing, args)).report
  const report: string[] = []
  for (const path of args.paths)
    report.push(`${basename(path)}: ${await importModel(project, path)}`)
  return report
}

/** Imports all of the files or none, and says what each one changed. */
export const importFiles = command(importArguments, (context, args) =>
  context.project.transaction(async () => {
    const { key, save } = await beginImport(context.project, args.kind)
    const report = await importAny({ ...context, key }, args)
    await save(report)
    return report
  }),
)

export const imports = command(z.void(), ({ project }) => importHistory(project))

const SHOWN_ROWS = 200

export const importDetails = command(z.int(), async ({ project }, key) => ({
  omissions: await readOmissions(project, key, SHOWN_ROWS),
  revisions: await readRevisions(project, key, SHOWN_ROWS),
}))

/** Without a number, the latest. */
export const undoImport = command(
  z.object({ key: z.int('An import is named by its number.').optional() }),
  ({ project }, { key }) => project.transaction(() => undo(project, key)),
)
