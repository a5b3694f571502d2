import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import type { Endpoint, Host, ProjectFile } from '../api/types'
import { engineProcess, type EngineProcess } from './engine-process'
import { importHost, MODELS } from './import-host'
import { recentPaths, remember } from './recent'

const PROJECTS = [{ name: 'Narrative Desk projects', extensions: ['desk'] }]
const TABLES = [
  { name: 'CSV', extensions: ['csv'] },
  { name: 'Excel workbook', extensions: ['xlsx'] },
  { name: 'JSON', extensions: ['json'] },
  { name: 'Markdown', extensions: ['md'] },
  { name: 'LaTeX', extensions: ['tex'] },
]
const imageSchema = z.object({
  name: z.string().regex(/^[\w-]*$/),
  format: z.enum(['svg', 'png']),
  bytes: z.instanceof(Uint8Array),
})

const endpointSchema = z.object({ url: z.string(), key: z.string().optional() }).optional()

const fileOf = (path: string): ProjectFile => ({ path, name: basename(path, '.desk') })

/**
 * What the window may ask for. Queries and jobs go to two processes, so that the window never waits
 * on training. Every path comes from a dialog or the recent list, never from the window.
 */
export function createHost(window: BrowserWindow) {
  let session: { file: ProjectFile; queries: EngineProcess; jobs: EngineProcess } | undefined
  // In memory only: no project file can turn it on, and none holds its key.
  let endpoint: Endpoint | undefined
  const current = () => {
    if (!session) throw new Error('No project is open.')
    return session
  }

  async function closeProject(): Promise<void> {
    const closing = session
    session = endpoint = undefined
    await closing?.jobs.stop()
    await closing?.queries.stop()
  }

  async function open(path: string, create = false): Promise<ProjectFile> {
    const progress = (event: unknown) =>
      window.isDestroyed() || window.webContents.send('progress', event)
    const queries = engineProcess('Narrative Desk queries', path, { progress }, () => endpoint)
    await queries.start({ create })
    await closeProject()
    session = {
      file: fileOf(path),
      queries,
      jobs: engineProcess('Narrative Desk jobs', path, { progress }, () => endpoint),
    }
    await remember(path)
    return session.file
  }

  async function pickSavePath(
    defaultPath: string,
    filters: FileFilter[],
  ): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters })
    return canceled ? undefined : filePath
  }

  const importing = importHost(window, () => current().jobs.caller('fileJob'))
  const host: Host = {
    ...importing.host,
    query: (name, ...args) => current().queries.caller('query')(name, ...args),
    job: (name, ...args) => current().jobs.caller('job')(name, ...args),
    cancel: () => current().jobs.cancel(),
    currentProject: () => Promise.resolve(session?.file),
    recentProjects: async () => (await recentPaths()).map(fileOf),
    closeProject,
    openDemo: () => open(join(app.getPath('userData'), 'Simulated economy.desk'), true),

    async openRecent(path) {
      if (!(await recentPaths()).includes(path))
        throw new Error('That project has been moved or deleted.')
      return open(path)
    },

    async openProject() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: PROJECTS,
        properties: ['openFile'],
      })
      return filePaths.length ? open(filePaths[0]) : undefined
    },

    async createProject() {
      const picked = await pickSavePath('Untitled.desk', PROJECTS)
      if (!picked) return undefined
      const path = picked.endsWith('.desk') ? picked : `${picked}.desk`
      if (existsSync(path))
        throw new Error(
          `${basename(path)} already exists, and was left as it is. Open it, or choose another name.`,
        )
      return open(path, true)
    },

    useEndpoint: async (chosen) => void (endpoint = endpointSchema.parse(chosen)),
    endpointInUse: async () => endpoint?.url,

    async saveAuditSheet(name) {
      const workbooks = TABLES.filter(({ extensions }) => extensions.includes('xlsx'))
      const path = await pickSavePath(`${basename(name)}.xlsx`, workbooks)
      if (path) await current().queries.caller('fileJob')('saveAuditSheet', { name, path })
      return path && basename(path)
    },

    async exportReport(draft, name, format) {
      const path = await pickSavePath(`${basename(name)}.${basename(format)}`, [
        { name: 'Report', extensions: [format] },
      ])
      if (path) await current().queries.caller('fileJob')('exportReport', { draft, path })
      return path && basename(path)
    },

    async saveRecipe(name) {
      const path = await pickSavePath(`recipe-${basename(name ?? 'current')}.yaml`, [
        { name: 'Recipe', extensions: ['yaml'] },
      ])
      if (path) await current().queries.caller('fileJob')('saveRecipe', { name, path })
      return path && basename(path)
    },

    async saveModel(name) {
      const path = await pickSavePath(`${basename(name)}.narrater`, MODELS)
      if (path) await current().jobs.caller('fileJob')('saveModel', { name, path })
      return path && basename(path)
    },

    async exportTable(table) {
      const path = await pickSavePath(`${basename(table)}.csv`, TABLES)
      if (path) await current().queries.caller('fileJob')('exportTable', { table, path })
      return path && basename(path)
    },

    async saveTable(name, { columns, rows }) {
      const path = await pickSavePath(`${basename(name)}.csv`, TABLES)
      if (path) await current().queries.caller('fileJob')('saveTable', { columns, rows, path })
      return path && basename(path)
    },

    async saveImage(image) {
      const { name, format, bytes } = imageSchema.parse(image)
      const path = await pickSavePath(`${name}.${format}`, [
        { name: format.toUpperCase(), extensions: [format] },
      ])
      if (path) await writeFileAtomic(path, Buffer.from(bytes))
      return path && basename(path)
    },
  }
  return { host, open, offer: importing.offer }
}
