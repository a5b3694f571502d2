import envPaths from 'env-paths'
import { fork } from 'node:child_process'
import { readdir } from 'node:fs/promises'
import { basename, join, parse } from 'node:path'
import type { Page } from '../api/types'
import type { Surroundings } from '../host/surroundings'
import type { Transfers } from './transfers'

/** Dialogs are put to the page, and files cross by upload and download. Projects stay in `folder`. */
export function browserSurroundings(
  page: () => Page | undefined,
  transfers: Transfers,
  folder: string,
): Surroundings {
  return {
    home: envPaths('narrative-desk', { suffix: '' }).data,
    fork(script) {
      const child = fork(script, { serialization: 'advanced' })
      return {
        post: (message) => child.send(message as object, () => undefined),
        onMessage: (listener) => child.on('message', listener),
        onExit: (listener) => child.once('exit', listener),
        kill: () => child.kill(),
      }
    },
    progress: (event) => page()?.progress(event),

    async pickProject() {
      const names = (await readdir(folder)).filter((name) => name.endsWith('.desk'))
      if (names.length === 0) throw new Error(`There is no project in ${folder}.`)
      const name = names[Number(await page()?.choose('Open a project', names))] as
        string | undefined
      return name && join(folder, name)
    },
    async nameProject() {
      const name = await page()?.askName(`A name for the project, which is kept in ${folder}`)
      return name && join(folder, basename(name))
    },
    pickFiles: async (what) => transfers.pathsOf((await page()?.upload(what)) ?? []),
    pickModelFolder: () =>
      Promise.reject(new Error('Name a folder of the server there, with "narrative-desk set".')),

    async save(suggested, types, write) {
      const chosen =
        types.length === 1
          ? 0
          : await page()?.choose(
              'Save as',
              types.map(({ name }) => name),
            )
      if (chosen === undefined) return undefined
      const name = `${parse(suggested).name}.${types[chosen].extensions[0]}`
      const bytes = await transfers.collect(name, write)
      await page()?.download(name, bytes)
      return name
    },
  }
}
