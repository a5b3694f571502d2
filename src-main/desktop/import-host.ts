import { dialog, type BrowserWindow } from 'electron'
import { basename } from 'node:path'
import type { Caller, Host, PickedFile } from '../api/types'

export const MODELS = [{ name: 'Narrative Desk models', extensions: ['narrater'] }]
const DATA = [
  {
    name: 'Data files',
    extensions: 'csv tsv txt json jsonl ndjson parquet xlsx rtf docx html htm gz zip'.split(' '),
  },
  { name: 'All files', extensions: ['*'] },
]

type ImportHost = Pick<
  Host,
  'importFiles' | 'pickFiles' | 'previewImport' | 'importPicked' | 'fetchSource'
>

/** The window knows the user's files only by their numbers. */
export function importHost(window: BrowserWindow, jobs: () => Caller<'fileJob'>) {
  const offered: string[] = []
  const pathsOf = (numbers: number[]) => numbers.map((number) => offered[Number(number)])

  async function offer(paths: string[]): Promise<PickedFile[]> {
    const kinds = paths.length ? await jobs()('guessKinds', paths) : []
    return paths.map((path, i) => ({
      number: offered.push(path) - 1,
      name: basename(path),
      kind: kinds[i],
    }))
  }

  async function pick(what: 'files' | 'folder', filters = DATA): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(
      window,
      what === 'folder'
        ? { properties: ['openDirectory'] }
        : { filters, properties: ['openFile', 'multiSelections'] },
    )
    return filePaths
  }

  const host: ImportHost = {
    pickFiles: async (what) => offer(await pick(what)),
    previewImport: (files, options) =>
      jobs()('previewImport', { ...options, paths: pathsOf(files) }),
    importPicked: (files, options) => jobs()('importFiles', { ...options, paths: pathsOf(files) }),

    async importFiles(options) {
      const paths = await pick('files', options.kind === 'model' ? MODELS : DATA)
      return paths.length ? jobs()('importFiles', { ...options, paths }) : undefined
    },

    async fetchSource({ source, ids }) {
      const baseUrl = process.env.NARRATIVE_DESK_BASE_URL
      // The system's proxy, which a desktop seldom puts in the environment.
      const route = await window.webContents.session.resolveProxy(
        baseUrl ?? 'https://fred.stlouisfed.org',
      )
      const proxy = /^PROXY ([^;]+)/.exec(route)?.[1]
      return jobs()('fetchSource', { source, ids, baseUrl, proxy: proxy && `http://${proxy}` })
    },
  }
  return { host, offer }
}
