import { extname } from 'node:path'
import { z } from 'zod'
import { resolveSettings } from '../pipeline/settings/resolve'
import { stepStatuses } from '../pipeline/status'
import { TABLE_NAMES, TABLES } from '../pipeline/tables/index'
import type { TableSource } from '../pipeline/tables/source'
import { isSimulated } from '../project/project'
import { clipboardTable, FORMATS, formatTable, type Format } from '../reports/formats'
import { saveFile } from '../reports/save'
import type { Table } from '../reports/table'
import { command } from './command'

/** Excel reads a CSV file as UTF-8 only if it starts with a byte order mark, which programs trip on. */
const destination = { path: z.string().optional(), forExcel: z.boolean().optional() }

async function deliver(table: Table, format: Format, to: { path?: string; forExcel?: boolean }) {
  const content = await formatTable(table, format)
  if (!to.path) return content
  await saveFile(to.path, to.forExcel && format === 'csv' ? `\ufeff${String(content)}` : content)
}

/** A table as a file's content, or saved to `path`, with anything its reader should know. */
export const exportTable = command(
  z.object({
    table: z.enum(TABLE_NAMES),
    format: z.enum(FORMATS).optional(),
    ...destination,
  }),
  async ({ project }, { table, format, ...to }) => {
    const source: TableSource = TABLES[table]
    const notes = (await isSimulated(project)) ? ['These figures and texts are simulated.'] : []
    if (source.step) {
      const status = (await stepStatuses(project, (await resolveSettings(project)).values))[
        source.step
      ]
      if (status.seconds === undefined)
        throw new Error(`There is no ${table} table yet. Run the ${source.step} step first.`)
      if (status.state !== 'current') notes.push(`This table is out of date: ${status.reason}`)
    }
    const content = await deliver(await source.build(project), format ?? formatOf(to.path), to)
    return { notes, content }
  },
)

const tableSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]))),
})

export const tableToCopy = command(
  tableSchema.extend({ format: z.enum(['office', 'md', 'tex']) }),
  async (_, { format, ...table }): Promise<{ text: string; html?: string }> =>
    format === 'office'
      ? clipboardTable(table)
      : { text: String(await formatTable(table, format)) },
)

/** A table that a door has put together, such as the figures behind a chart: saved, or else as CSV. */
export const saveTable = command(tableSchema.extend(destination), (_, { columns, rows, ...to }) =>
  deliver({ columns, rows }, formatOf(to.path), to),
)

function formatOf(path = ''): Format {
  const ending = extname(path).slice(1).toLowerCase() || 'csv'
  const format = FORMATS.find((known) => known === ending)
  if (!format)
    throw new Error(`A table cannot be saved as .${ending}. Use one of ${FORMATS.join(', ')}.`)
  return format
}
