import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { isFullRun, workspace } from '../support/desk'

const space = workspace()
const root = join(import.meta.dirname, '../..')
const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' }
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' })

const SOURCES = {
  tarball: () =>
    space.path(
      run(root, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', space.path(''))
        .trim()
        .split('\n')
        .at(-1),
    ),
  git: () => `git+${pathToFileURL(root)}`,
}

test.runIf(isFullRun).each(Object.keys(SOURCES))(
  'it installs from its %s outside the checkout, and runs the demo',
  (source) => {
    const folder = space.path(source)
    mkdirSync(folder)
    space.file(`${source}/package.json`, '{}')
    run(folder, 'npm', 'install', SOURCES[source]())
    const desk = (...args) => run(folder, join(folder, 'node_modules/.bin/narrative-desk'), ...args)
    desk('demo', 'demo.desk')
    desk('report', 'demo.desk', 'note.pdf')
    expect(desk('overview', 'demo.desk')).toMatch(/2024Q4[^]*equities/)
    expect(readFileSync(join(folder, 'note.pdf'), 'latin1')).toMatch(/^%PDF/)
  },
  1_200_000,
)
