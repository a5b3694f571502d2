import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium, expect, test } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import {
  asCsv,
  asJsonLines,
  CONCEPTS,
  QUICK_SETTINGS,
  smallEconomy,
  smallMarket,
} from '../support/economy-files'
import { servePages } from '../support/public-sites'

// Electron's security checklist, in the app as users get it. docs/safety.md lists the items.

test.skip(process.platform !== 'linux')
test.describe.configure({ mode: 'serial' })

const root = join(import.meta.dirname, '../..')
let folder, binary, app, browser, page, site
const at = (name) => join(folder, name)
const call = (method, ...args) =>
  page.evaluate(([method, args]) => window.bridge.call(method, args), [method, args])

test.beforeAll(async () => {
  test.setTimeout(300_000)
  folder = mkdtempSync(join(tmpdir(), 'desk-packaged-'))
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const options = [
    '--linux',
    'dir',
    `-c.directories.output=${folder}`,
    ...(dist ? [`-c.electronDist=${dist}`] : []),
  ]
  execFileSync('npx', ['electron-builder', ...options], { cwd: root })
  binary = at(`linux-${process.arch === 'x64' ? '' : `${process.arch}-`}unpacked/narrative-desk`)

  const cli = (command, ...args) =>
    execFileSync(process.execPath, [join(root, 'out/main/cli.js'), command, 'a.desk', ...args], {
      cwd: folder,
      stdio: 'pipe',
    })
  const [economy, market] = [smallEconomy(), smallMarket(0.02, 1, 130)]
  writeFileSync(at('news.jsonl'), asJsonLines(economy.articles))
  writeFileSync(at('series.csv'), asCsv(economy.rows))
  writeFileSync(at('returns.csv'), asCsv(market.rows))
  cli('import', 'articles', 'news.jsonl')
  cli('import', 'series', 'series.csv', 'returns.csv')
  const premium = {
    'premium.market': 'M',
    'premium.riskFree': 'B',
    'premium.concepts': CONCEPTS.join(),
    'premium.firstForecast': '1999-01',
  }
  cli(
    'set',
    ...Object.entries({ ...QUICK_SETTINGS, ...premium, threads: 1 }).map((pair) => pair.join('=')),
  )

  site = await servePages({})
  // A fuse shuts the inspector that Playwright's Electron driver needs, so the page is driven as in a browser.
  const flags = [
    '--remote-debugging-port=0',
    `--user-data-dir=${at('home')}`,
    `--log-net-log=${at('net.json')}`,
  ]
  app = spawn(binary, [...flags, ...(process.getuid() === 0 ? ['--no-sandbox'] : []), at('a.desk')])
  for await (const line of createInterface(app.stderr)) {
    const address = /ws:\S+/.exec(line)?.[0]
    if (address && (browser = await chromium.connectOverCDP(address))) break
  }
  app.stderr.resume()
  const [context] = browser.contexts()
  page = context.pages()[0] ?? (await context.waitForEvent('page'))
})

test.afterAll(async () => {
  app?.kill('SIGKILL')
  site?.server.close()
  // The app's other processes may still be writing to its home.
  await rm(folder, { recursive: true, force: true, maxRetries: 10 })
})

test('it opens the file that it is given, trains, grows forests and drafts a report', async () => {
  await expect(page.getByRole('heading', { name: 'Articles 840' })).toBeVisible()
  const { value, failure } = await call('job', 'run', ['narrate', 'portfolio'])
  expect(failure ?? value.map(({ step }) => step)).toEqual(
    expect.arrayContaining(['train', 'forecast']),
  )
  await page.reload()
  await page.getByRole('button', { name: 'Reports' }).click()
  await page.getByRole('button', { name: 'Portfolio tear sheet' }).first().click()
  await page.locator('.tiptap .frame').first().scrollIntoViewIfNeeded()
  await expect(page.locator('.tiptap svg').first()).toBeVisible()
})

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(binary)
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1'
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ]
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
  expect([...off, ...on].filter(isOn)).toEqual(on)
})

test('the page has no Node, no file:// origin and only the bridge', async () => {
  expect(
    await page.evaluate(() => [
      [
        typeof require,
        typeof process,
        typeof Buffer,
        typeof document.createElement('webview').loadURL,
      ].join(),
      location.origin,
      Object.keys(window.bridge),
      window.bridge.onProgress(() => {}),
    ]),
  ).toEqual([
    'undefined,undefined,undefined,undefined',
    'app://desk',
    ['call', 'drop', 'onProgress', 'onMenu'],
    undefined,
  ])
})

test('the page runs no injected script, and loads nothing from the disk or the network', async () => {
  const outcomes = await page.evaluate(
    async ([address, file]) => {
      const loads = (tag, src) =>
        new Promise((resolve) => {
          const element = Object.assign(document.createElement(tag), {
            src,
            onload: () => resolve(true),
            onerror: () => resolve(false),
          })
          document.body.append(element)
        })
      const fetches = (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          ({ status }) => status !== 404,
          () => false,
        )
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'window.injected = true' }),
      )
      setTimeout('window.injected = true')
      return [
        await loads('script', address),
        await loads('img', address),
        await fetches(address),
        await fetches(file),
        await fetches('app://desk/assets/..%2f..%2fmain/cli.js'),
        Boolean(window.injected),
      ]
    },
    [site.baseUrl, `file://${at('series.csv')}`],
  )
  expect(outcomes).toEqual(Array(6).fill(false))
})

test('permissions are denied, and no path or address is taken from the page', async () => {
  expect(
    await page.evaluate(async () => [
      await Notification.requestPermission(),
      ...(await Promise.all(
        ['geolocation', 'camera', 'clipboard-read'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      )),
    ]),
  ).toEqual(Array(4).fill('denied'))
  const path = at('series.csv')
  for (const [request, failure] of [
    [['constructor'], /refused/],
    [['job', 'exportTable', { table: 'series', path }], /no command named/],
    [['query', 'setAsUser', { 'labels.model': folder }], /no command named/],
    [['query', 'set', { 'labels.model': folder }], /Choose a folder/],
    [['query', 'saveReport', { key: 'x' }], /Invalid input/],
    [['importPicked', [path], { kind: 'series', paths: [path] }], /Invalid input/],
    [['exportReport', 1, 'x', 'desktop'], /Invalid option/],
    [['openRecent', path], /moved or deleted/],
  ])
    expect((await call(...request)).failure).toMatch(failure)
  expect(await page.evaluate((path) => window.bridge.drop([new File([], path)]), path)).toEqual({
    value: [],
  })
})

test('it neither opens a window nor leaves its page, and has made no request when it closes', async () => {
  const opened = await page.evaluate(async (address) => {
    const opened = window.open(address)
    location.href = address
    await new Promise((resolve) => setTimeout(resolve, 300))
    return [opened, location.origin]
  }, site.baseUrl)
  expect(opened).toEqual([null, 'app://desk'])

  const exited = once(app, 'exit')
  await page.evaluate(() => window.close()).catch(() => {})
  await exited
  expect(site.requests).toEqual([])
  // The log's first line lists the kinds of event.
  const events = readFileSync(at('net.json'), 'utf8').split('\n').slice(1).join('\n')
  expect(events.match(/"(url|host)":"(?!app:)[^"]*/g)).toBeNull()
})
