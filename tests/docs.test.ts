import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../models/manifest.json'
import lock from '../package-lock.json'
import { dependencies, scripts } from '../package.json'
import { CLI, isFullRun, workspace } from './support/desk'
import {
  asCsv,
  asJsonLines,
  QUICK_SETTINGS,
  smallEconomy,
  smallMarket,
} from './support/economy-files'

const root = join(import.meta.dirname, '..')
const read = (page) => readFileSync(join(root, page), 'utf8')
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const commandsIn = (page) =>
  [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].flatMap(([, block]) =>
    block.replaceAll('\\\n', '').split('\n').filter(Boolean),
  )

test.each(PAGES)('%s links to what exists, and names real scripts', (page) => {
  const missing = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page
      const anchors = () =>
        [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        )
      return !existsSync(join(root, target)) || (anchor && !anchors().includes(anchor))
    },
  )
  const unknown = [...read(page).matchAll(/npm run ([\w:]+)/g)].filter(
    ([, name]) => !(name in scripts),
  )
  expect([...missing, ...unknown].map(([text]) => text)).toEqual([])
})

test('the list of licences has every dependency and model', () => {
  const lines = read('docs/licences.md').split('\n')
  const licences = [
    ...Object.keys(dependencies).map((name) => [
      name,
      lock.packages[`node_modules/${name}`].license,
    ]),
    ...Object.entries(manifest).map(([name, { licence }]) => [name, licence]),
  ]
  expect(
    licences.filter(
      ([name, licence = '']) =>
        !lines.some((line) => line.includes(`\`${name}\``) && line.includes(licence)),
    ),
  ).toEqual([])
})

describe('the commands in the manual run', () => {
  const space = workspace()
  const bash = (line) =>
    spawnSync(
      'bash',
      ['-c', `narrative-desk() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`],
      { cwd: space.path(''), encoding: 'utf8' },
    )

  // The pages' own.desk is a small project, with settings that train in seconds.
  const { articles, rows } = smallEconomy()
  space.file('news.jsonl', asJsonLines(articles))
  space.file('economy.csv', asCsv(rows))
  space.file(
    'returns.csv',
    asCsv(smallMarket(0, 1).rows.map(({ date, M, B }) => ({ date, CRSP_SPvw: M, Rfree: B }))),
  )
  const quick = {
    ...QUICK_SETTINGS,
    'premium.firstForecast': '2008-01',
    'premium.concepts': 'demand,supply,wages',
    'placebo.shuffles': 19,
    threads: 1,
  }

  // These have tests of their own: the demo, the server, and fetching from a local copy of the sites.
  const ELSEWHERE = /^narrative-desk (demo|serve|fetch) |\bus\.desk\b/
  const first = ['README.md', 'docs/guides.md']
  const ordered = [
    ...first,
    ...PAGES.filter((page) => !first.includes(page))
      .sort()
      .reverse(),
  ]
  test.each(ordered.flatMap(commandsIn).filter((line) => line.startsWith('narrative-desk ')))(
    '%s',
    (line) => {
      const isOnlyParsed = ELSEWHERE.test(line) || (!isFullRun && / (replay|check) /.test(line))
      const { status, stdout, stderr } = bash(
        isOnlyParsed ? `narrative-desk ${line.split(' ')[1]} --help` : line,
      )
      expect(status, stderr).toBe(0)
      for (const [option] of isOnlyParsed ? line.matchAll(/--[\w-]+/g) : [])
        expect(stdout).toContain(option)
      if (line.includes('articles news.jsonl'))
        space.cli(['set', 'own.desk', ...Object.entries(quick).map((pair) => pair.join('='))])
    },
  )
})
