import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { openEngine } from '../../src-main/api/engine'

const root = join(import.meta.dirname, '../..')
export const CLI = join(root, 'out/main/cli.js')

/** Real data are not part of the project. Tests that read them are skipped where they are absent. */
export const realData = (file) => join(root, '../shared/data', file)
export const hasRealData = existsSync(realData(''))

/** The slowest tests run only in `.ci/full`. */
export const isFullRun = Boolean(process.env.NARRATIVE_DESK_TEST_FULL)

/** A folder, and engines on projects in it, that last as long as the test file. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'desk-'))
  const engines = []
  afterAll(async () => {
    for (const engine of engines) await engine.close()
    rmSync(folder, { recursive: true })
  })
  const path = (name) => join(folder, name)
  async function open(name, options) {
    engines.push({ ...(await openEngine(path(name), options)), path: path(name) })
    return engines.at(-1)
  }
  return {
    path,
    file(name, content) {
      writeFileSync(path(name), content)
      return path(name)
    },
    open,
    project: (options) => open(`project-${engines.length}.desk`, { create: true, ...options }),
    /** The last argument is a command that runs another. */
    cli: (args, env = {}, [program, ...before] = ['env']) =>
      spawnSync(program, [...before, process.execPath, CLI, ...args], {
        cwd: folder,
        encoding: 'utf8',
        env: { ...process.env, ...env },
        maxBuffer: 2 ** 28,
      }),
  }
}

export const importFile = (engine, kind, path, options) =>
  engine.fileJob('importFiles', { kind, paths: [path].flat(), ...options })

export async function table(engine, name) {
  return JSON.parse((await engine.fileJob('exportTable', { table: name, format: 'json' })).content)
}
