import { expect } from '@playwright/test'
import { asCsv, asJsonLines, smallEconomy } from '../support/economy-files'
import { test } from './app'

test('a new project takes files, labels them, and is among the recent ones', async ({ app }) => {
  const { page } = app
  const { articles, rows } = smallEconomy()
  await app.answerDialog(app.path('Study'))
  await app.click('New project…')

  await app.importData(
    'news.jsonl',
    asJsonLines(articles.map((one) => ({ ...one, title: '<img src=x> & more' }))),
  )
  await expect(page.getByRole('status')).toContainText('840 articles added')
  await app.importData('series.csv', asCsv(rows))
  await expect(page.getByRole('status')).toContainText('8 series read')

  await app.go('Business cycle')
  await expect(page.getByText('The project needs a GDP series')).toBeVisible()
  await app.go('Labels')
  await page.getByRole('combobox', { name: 'labels.method' }).selectOption('keywords')

  await app.click('Label the articles')
  await expect(page.getByText('<img src=x> & more')).toHaveCount(15)

  await app.click('Close project')
  await page.getByLabel('Recent projects').getByRole('button', { name: 'Study' }).click()
  await expect(page.getByRole('heading', { name: 'Articles 840' })).toBeVisible()
})

test('the menu and the keyboard alone lead through the views, and typing outlives a refresh', async ({
  app,
}) => {
  const { page, electron } = app
  const choose = (id) =>
    electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  await expect(page.getByRole('button', { name: 'Run the demo' })).toBeVisible()
  await app.answerDialog(app.path('Empty.desk'))
  await choose('New project…')
  await expect(page.getByRole('heading', { name: 'Data', exact: true })).toBeVisible()
  await choose('Settings')
  await page.getByRole('textbox', { name: 'reward.fit' }).fill('2')
  await page.getByRole('textbox', { name: 'reward.consensus' }).fill('3')
  await expect(page.getByRole('button', { name: 'Reset reward.fit' })).toBeVisible()
  await expect(page.getByRole('textbox', { name: 'reward.consensus' })).toHaveValue('3')

  await page.getByRole('navigation').getByRole('button').first().focus()
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('heading', { name: 'Articles', exact: true })).toBeVisible()
  await choose('Close project')
  await expect(page.getByLabel('Recent projects')).toContainText('Empty')
})

test('the page is sandboxed and isolated, and no other page is answered', async ({ app }) => {
  const found = await app.electron.evaluate(async ({ BrowserWindow, app }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    })
    await other.loadURL('app://desk/index.html')
    const reply = await other.webContents.executeJavaScript(`bridge.call('recentProjects', [])`)
    other.destroy()
    return { ...webContents.getLastWebPreferences(), reply }
  })
  expect(found).toMatchObject({
    ...{ sandbox: true, contextIsolation: true, webSecurity: true, nodeIntegration: false },
    ...{ webviewTag: false, allowRunningInsecureContent: false, experimentalFeatures: false },
    reply: { failure: 'The request was refused.' },
  })
})
