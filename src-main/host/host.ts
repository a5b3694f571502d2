import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { z } from 'zod'
import type { Endpoint, Host, ProjectFile, Reply } from '../api/types'
import { engineProcess, type EngineProcess } from './engine-process'
import { importHost } from './import-host'
import { recentPaths, remember } from './recent'
import { saveHost } from './save-host'
import type { Surroundings } from './surroundings'

const endpointSchema = z.object({ url: z.string(), key: z.string().optional() }).optional()

const fileOf = (path: string): ProjectFile => ({ path, name: basename(path, '.desk') })

export const REFUSED = 'The request was refused.'

export async function replyOf(answer: () => unknown): Promise<Reply> {
  try {
    return { value: await answer() }
  } catch (error) {
    return { failure: (error as Error).message }
  }
}

/**
 * What a window may ask for. Queries and jobs go to two processes, so that the window never waits
 * on training. Every path comes from a dialog or the recent list, never from the window.
 */
export function createHost(around: Surroundings) {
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
    const start = (role: 'queries' | 'jobs') => engineProcess(around, role, path, () => endpoint)
    const queries = start('queries')
    await queries.start({ create })
    await closeProject()
    session = { file: fileOf(path), queries, jobs: start('jobs') }
    await remember(around.home, path)
    return session.file
  }

  const importing = importHost(around, () => current().jobs.caller('fileJob'))
  const host: Host = {
    ...importing.host,
    ...saveHost(around, () => current().queries.caller('fileJob')),
    query: (name, ...args) => current().queries.caller('query')(name, ...args),
    job: (name, ...args) => current().jobs.caller('job')(name, ...args),
    cancel: () => current().jobs.cancel(),
    isBusy: () => Promise.resolve(Boolean(session?.jobs.pending())),
    awaitJob: async () => void (await current().jobs.pending()),
    currentProject: () => Promise.resolve(session?.file),
    recentProjects: async () => (await recentPaths(around.home)).map(fileOf),
    closeProject,

    async openDemo() {
      await mkdir(around.home, { recursive: true })
      return open(join(around.home, 'Simulated economy.desk'), true)
    },

    async openRecent(path) {
      if (!(await recentPaths(around.home)).includes(path))
        throw new Error('That project has been moved or deleted.')
      return open(path)
    },

    async openProject() {
      const path = await around.pickProject()
      return path === undefined ? undefined : open(path)
    },

    async createProject() {
      const picked = await around.nameProject()
      if (!picked) return undefined
      const path = picked.endsWith('.desk') ? picked : `${picked}.desk`
      if (existsSync(path))
        throw new Error(
          `${basename(path)} already exists, and was left as it is. Open it, or choose another name.`,
        )
      return open(path, true)
    },

    async pickModelFolder(key) {
      const path = await around.pickModelFolder()
      if (path)
        await current().queries.caller('fileJob')('setAsUser', {
          [z.enum(['labels.model', 'narrater.encoder']).parse(key)]: path,
        })
    },

    useEndpoint: async (chosen) => void (endpoint = endpointSchema.parse(chosen)),
    endpointInUse: async () => endpoint?.url,
  }

  return {
    open,
    closeProject,
    offer: importing.offer,
    /** The one way in for a window's messages. */
    call: (method: keyof Host, args: unknown[]) =>
      replyOf(() => {
        if (!Object.hasOwn(host, method) || !Array.isArray(args)) throw new Error(REFUSED)
        return (host[method] as (...args: unknown[]) => unknown)(...args)
      }),
  }
}
