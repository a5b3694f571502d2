import { basename } from 'node:path'
import type { Caller, Host, PickedFile } from '../api/types'
import type { Surroundings } from './surroundings'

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
export function importHost(around: Surroundings, jobs: () => Caller<'fileJob'>) {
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

  const host: ImportHost = {
    pickFiles: async (what) => offer(await around.pickFiles(what, DATA)),
    previewImport: (files, options) =>
      jobs()('previewImport', { ...options, paths: pathsOf(files) }),
    importPicked: (files, options) => jobs()('importFiles', { ...options, paths: pathsOf(files) }),

    async importFiles(options) {
      const paths = await around.pickFiles('files', options.kind === 'model' ? MODELS : DATA)
      return paths.length ? jobs()('importFiles', { ...options, paths }) : undefined
    },

    async fetchSource({ source, ids }) {
      const baseUrl = process.env.NARRATIVE_DESK_BASE_URL
      const proxy = await around.proxyFor?.(baseUrl ?? 'https://fred.stlouisfed.org')
      return jobs()('fetchSource', { source, ids, baseUrl, proxy })
    },
  }
  return { host, offer }
}
