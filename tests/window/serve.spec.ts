import { chromium, expect, test } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { asCsv, asJsonLines, QUICK_SETTINGS, smallEconomy } from '../support/economy-files'
import { statusOf } from '../support/sockets'

const built = (name) => join(import.meta.dirname, '../../out/main', name)
let folder, server, url, said

// Started as `npm start` does on a machine without Electron's binary, or with that tag without a display.
// eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
test.beforeEach(async ({}, { tags }) => {
  folder = mkdtempSync(join(tmpdir(), 'desk-serve-'))
  const env = {
    ...process.env,
    ...(tags.includes('@headless') && { DISPLAY: '', WAYLAND_DISPLAY: '' }),
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    XDG_DATA_HOME: join(folder, 'home'),
  }
  server = spawn(process.execPath, [built('launch.js')], { cwd: folder, env })
  said = once(server.stderr, 'data')
  url = String(await once(server.stdout, 'data')).trim()
})

test.afterEach(async () => {
  server.kill('SIGINT')
  expect(await once(server, 'exit')).toEqual([0, null])
  expect(readdirSync(folder).filter((name) => name.includes('.desk-'))).toEqual([])
  rmSync(folder, { recursive: true })
})

test('the server answers only its own page, with the token', async () => {
  const { origin, hostname } = new URL(url)
  expect(hostname).toBe('127.0.0.1')
  expect(String(await said)).toMatch(/^Electron could not be downloaded.*browser/)
  const socket = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
  }
  for (const [address, headers, status] of [
    [url, {}, 200],
    [url, { host: 'localhost:9000' }, 200],
    [`${url}socket`, { ...socket, origin }, 101],
    [`${origin}/`, {}, 403],
    [`${origin}/${'0'.repeat(48)}/`, {}, 403],
    [url, { host: 'other.example' }, 403],
    [url, { origin: 'http://other.example' }, 403],
    [`${url}socket`, socket, 403],
    [`${url}socket`, { ...socket, origin: 'http://127.0.0.1:1' }, 403],
    [`${origin}/socket`, { ...socket, origin }, 403],
    [`${url}upload?name=a`, { method: 'POST' }, 403],
    [`${url}..%2fmain%2fcli.js`, {}, 404],
  ])
    expect(await statusOf(address, headers), `${address} ${JSON.stringify(headers)}`).toBe(status)
})

test('in Chromium, files go up and down, and a job outlives the page @headless', async () => {
  if (process.platform === 'linux') expect(String(await said)).toMatch(/^There is no display/)
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] })
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  const click = (name) => page.getByRole('button', { name, exact: true }).first().click()
  await page.goto(url)
  await click('New project…')
  await page.getByLabel('Name', { exact: true }).fill('../Study')
  await click('Create')

  const { articles, rows } = smallEconomy()
  for (const [name, text, report] of [
    ['news.jsonl', asJsonLines(articles), '840 articles added'],
    ['series.csv', asCsv(rows), '8 series read'],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click('Import files…')])
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
    await click('Import')
    await expect(page.getByRole('status')).toContainText(report)
  }

  const settings = Object.entries({ ...QUICK_SETTINGS, threads: 1 }).map((pair) => pair.join('='))
  execFileSync(process.execPath, [built('cli.js'), 'set', join(folder, 'Study.desk'), ...settings])
  await page.reload()
  await click('Business cycle')
  await click('Narrate the business cycle')
  await page.reload()
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible()
  await click('Business cycle')
  await expect(page.getByRole('group', { name: /Business cycle chart/ })).toBeVisible({
    timeout: 120_000,
  })

  await click('Save')
  await click('The whole narrative…')
  const [table] = await Promise.all([page.waitForEvent('download'), click('JSON')])
  expect(table.suggestedFilename()).toBe('narrative.json')
  expect(JSON.parse(readFileSync(await table.path(), 'utf8')).at(-1).quarter).toBe('2009Q4')
  await click('Save')
  const [picture] = await Promise.all([page.waitForEvent('download'), click('As PNG…')])
  expect(readFileSync(await picture.path(), 'latin1').slice(1, 4)).toBe('PNG')

  await click('Data')
  await page.getByLabel('Train again too').uncheck()
  await click('Check the project')
  await expect(page.getByRole('row', { name: /Look-ahead/ })).toContainText('passed', {
    timeout: 60_000,
  })

  await (await browser.newPage()).goto(url)
  await expect(page.getByRole('dialog')).toContainText('opened in another tab')
  await browser.close()
  expect(errors).toEqual([])
})
