import { _electron, test as base, expect } from '@playwright/test'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { servePages } from '../support/public-sites'

/** The built app in real Electron, with its own home in `folder`. */
export async function launch(folder, { env = {}, args = [] } = {}) {
  const electron = await _electron.launch({
    env: { ...process.env, ...env },
    args: [join(import.meta.dirname, '../..'), `--user-data-dir=${join(folder, 'home')}`, ...args],
  })
  const page = await electron.firstWindow()
  const app = {
    electron,
    page,
    path: (name) => join(folder, name),
    go: (view) => page.getByRole('navigation').getByRole('button', { name: view }).click(),
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    /** A chart is drawn once it is in view, and those above it may still be arriving. */
    seeChart: (name) =>
      expect(async () => {
        const card = page.getByRole('region', { name })
        await card.locator('.frame').scrollIntoViewIfNeeded()
        await expect(card.locator('svg')).toBeVisible({ timeout: 1000 })
      }).toPass({ timeout: 30_000 }),
    /** Native dialogs cannot be driven, so the next one is answered with `path`. */
    answerDialog: (path) =>
      electron.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
      }, path),
    /** Many settings at once, without the forms. */
    set: (settings) =>
      page.evaluate(async (settings) => {
        await window.bridge.call('query', ['set', settings])
        window.dispatchEvent(new Event('focus'))
      }, settings),
    /** Through the preview. */
    async importData(name, content, button = 'Import files…') {
      writeFileSync(app.path(name), content)
      await app.answerDialog(app.path(name))
      await app.click(button)
      await app.click('Import')
      await expect(page.getByRole('status')).toBeVisible()
    },
    async importFile(button, name, content) {
      writeFileSync(app.path(name), content)
      await app.answerDialog(app.path(name))
      await app.click(button)
      await expect(page.getByRole('button', { name: button })).toBeEnabled()
    },
  }
  return app
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  site: async ({}, use) => {
    const site = await servePages({})
    await use(site)
    site.server.close()
  },
  app: async ({ site }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'desk-window-'))
    const app = await launch(folder, { env: { NARRATIVE_DESK_BASE_URL: site.baseUrl } })
    const errors = []
    app.page.on('pageerror', (error) => errors.push(error.message))
    await use(app)
    await app.electron.close()
    rmSync(folder, { recursive: true })
    expect(errors).toEqual([])
  },
})
