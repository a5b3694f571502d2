import { extname } from 'node:path'
import { z } from 'zod'
import { resolveSettings } from '../pipeline/settings'
import { stepStatuses } from '../pipeline/status'
import { TABLE_NAMES, TABLES, type TableSource } from '../pipeline/tables'
import { isSimulated } from '../project/project'
import { FORMATS, formatTable } from '../reports/formats'
import { saveFile } from '../reports/save'
import { command } from './command'

/** A table as a file's content, or saved to `path`, with anything its reader should know. */
export const exportTable = command(
  z.object({
    table: z.enum(TABLE_NAMES),
    format: z.enum(FORMATS).optional(),
    path: z.string().optional(),
  }),
  async ({ project }, { table, format, path }) => {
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
    const byName = FORMATS.find((known) => extname(path ?? '').toLowerCase() === `.${known}`)
    const content = await formatTable(await source.build(project), format ?? byName ?? 'csv')
    if (path) await saveFile(path, content)
    return { notes, content: path ? undefined : content }
  },
)
