import { basename } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import type { Caller, Host } from '../api/types'
import { MODELS } from './import-host'
import type { FileType, Surroundings } from './surroundings'

const typed = (name: string, extension: string): FileType => ({ name, extensions: [extension] })
const WORKBOOK = typed('Excel workbook', 'xlsx')
const TABLES = [
  typed('CSV', 'csv'),
  WORKBOOK,
  typed('JSON', 'json'),
  typed('Markdown', 'md'),
  typed('LaTeX', 'tex'),
]

const reportFormat = z.enum(['pdf', 'docx', 'html', 'md'])
const imageSchema = z.object({
  name: z.string(),
  format: z.enum(['svg', 'png']),
  bytes: z.instanceof(Uint8Array),
})

type SaveHost = Pick<
  Host,
  | 'exportTable'
  | 'saveTable'
  | 'saveAuditSheet'
  | 'exportReport'
  | 'saveRecipe'
  | 'saveModel'
  | 'saveImage'
>

/** The window suggests a name, and the user says where the file goes. */
export function saveHost(around: Surroundings, files: () => Caller<'fileJob'>): SaveHost {
  const save: Surroundings['save'] = (name, types, write) =>
    around.save(`${basename(name)}.${types[0].extensions[0]}`, types, write)
  return {
    exportTable: (table) =>
      save(table, TABLES, (path) => files()('exportTable', { table, path, forExcel: true })),
    saveTable: (name, { columns, rows }) =>
      save(name, TABLES, (path) => files()('saveTable', { columns, rows, path, forExcel: true })),
    saveAuditSheet: (name) =>
      save(name, [WORKBOOK], (path) => files()('saveAuditSheet', { name, path })),
    saveModel: (name) => save(name, MODELS, (path) => files()('saveModel', { name, path })),
    saveRecipe: (name) =>
      save(`recipe-${name ?? 'current'}`, [typed('Recipe', 'yaml')], (path) =>
        files()('saveRecipe', { name, path }),
      ),
    exportReport: (draft, name, format) =>
      save(name, [typed('Report', reportFormat.parse(format))], (path) =>
        files()('exportReport', { draft, path }),
      ),
    saveImage(image) {
      const { name, format, bytes } = imageSchema.parse(image)
      return save(name, [typed(format.toUpperCase(), format)], (path) =>
        writeFileAtomic(path, Buffer.from(bytes)),
      )
    },
  }
}
