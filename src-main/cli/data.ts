import { Argument, Option, type Command } from 'commander'
import { existsSync } from 'node:fs'
import { AGGREGATES, DATE_ORDERS, IMPORT_KINDS, PUBLIC_SOURCES, ROLE_NAMES } from '../api/choices'
import type { Args, Result } from '../api/types'
import { parsePairs, printTable, projectCommand } from './commands'
import { withProject } from './session'

type Import = Args<'importFiles'>
type ImportFlags = Omit<Import, 'kind' | 'paths'> & {
  column?: string[]
  role?: string[]
  log?: string[]
  preview?: boolean
}

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value]
const tell = (lines: string[]) => console.error(lines.join('\n'))

function describePreview({
  format,
  columns = {},
  dateOrder,
  encoding,
  report,
}: Result<'previewImport'>): string[] {
  const taken = Object.entries(columns).flatMap(([field, name]) => (name ? `${field}=${name}` : []))
  const found = [
    format,
    encoding,
    dateOrder && `dates ${dateOrder}`,
    taken.length && `columns ${taken.join(' ')}`,
  ]
  return [
    `Read as: ${found.filter(Boolean).join('; ') || 'asked'}.`,
    ...report,
    'This is a preview: nothing was imported.',
  ]
}

export function addDataCommands(program: Command): void {
  projectCommand(program, 'import', 'add data; creates a missing project')
    .addArgument(new Argument('<kind>').choices(IMPORT_KINDS))
    .argument('<file...>', 'tables, JSON, Parquet or archives’ exports; also folders, zip and gzip')
    .option('--preview', 'show how the files would be read, and import nothing')
    .option(
      '--column <field=name>',
      'the column of the date, title, text, source or id',
      repeatable,
    )
    .addOption(new Option('--date-order <order>', 'how to read 03/04/2020').choices(DATE_ORDERS))
    .option('--encoding <name>', 'of text that is not Unicode or Windows-1252')
    .option('--sheet <name>', 'read only this sheet of a workbook')
    .option('--source <name>', 'for articles that name none')
    .option('--strict', 'import nothing if any article is rejected')
    .addOption(new Option('--decimal <mark>', 'how to read 1,234').choices(['.', ',']))
    .addOption(
      new Option('--aggregate <how>', 'makes months of days; by default, mean').choices(AGGREGATES),
    )
    .option('--role <role=series>', ROLE_NAMES.join(', '), repeatable)
    .addOption(new Option('--units <units>', 'of the returns').choices(['decimal', 'percent']))
    .option('--log <series>', 'a series whose values are logarithms', repeatable)
    .option('--auditor <name>', 'whose labels they are, where the file does not say')
    .option('--replace', 'let labels replace the same auditor’s earlier ones')
    .action((path: string, kind: Import['kind'], paths: string[], flags: ImportFlags) => {
      const { column = [], role = [], log: logs, preview, ...options } = flags
      const args = {
        ...options,
        kind,
        paths,
        logs,
        columns: parsePairs(column),
        roles: parsePairs(role),
      }
      // A preview leaves no project behind.
      const project = preview && !existsSync(path) ? ':memory:' : path
      return withProject(
        project,
        async (engine) => {
          if (!preview) return tell(await engine.fileJob('importFiles', args))
          const found = await engine.fileJob('previewImport', args)
          await printTable(
            engine,
            (found.articles ?? found.series ?? []).map((row) => ({ ...row })),
          )
          if (found.problem) throw new Error(found.problem)
          tell(describePreview(found))
        },
        { create: true },
      )
    })

  projectCommand(program, 'undo', 'take back an import; the imports table lists them')
    .argument('[number]', 'by default, the latest', Number)
    .action(async (path: string, key?: number) =>
      tell(await withProject(path, (engine) => engine.job('undoImport', { key }))),
    )

  projectCommand(program, 'fetch', 'download what is new of a public source; us is all three')
    .addArgument(new Argument('<source>').choices(PUBLIC_SOURCES))
    .argument('[id...]', 'of FRED’s series; by default, those that the US analyses read')
    .option('--from <year>', 'the first year of the Beige Book', Number)
    .addOption(
      new Option('--base-url <url>', 'a mirror of the sites').env('NARRATIVE_DESK_BASE_URL'),
    )
    .action(
      async (
        path: string,
        source: Args<'fetchSource'>['source'],
        ids: string[],
        options: { from?: number; baseUrl?: string },
      ) =>
        tell(
          await withProject(
            path,
            (engine) => engine.fileJob('fetchSource', { source, ids, ...options }),
            { create: true },
          ),
        ),
    )
}
