import { expect } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { QUICK_SETTINGS } from '../support/economy-files'
import { simulatedSites } from '../support/public-sites'
import { test } from './app'

test('dropped files are previewed, corrected, imported and undone', async ({ app, site }) => {
  const { page } = app
  await app.answerDialog(app.path('Own.desk'))
  await app.click('New project…')
  await expect(page.getByRole('region', { name: 'The business cycle' })).toContainText(
    'Real GDP needed',
  )

  writeFileSync(
    app.path('news.csv'),
    'when;text\n03/04/2020;<b>Blåbær</b>\n05/04/2020;More\nsoon;Undated\n',
  )
  writeFileSync(app.path('bnp.csv'), 'Tid;BNP\n2019K1;100,5\n2019K2;101\n2019K3;102\n')
  const session = await page.context().newCDPSession(page)
  const data = {
    items: [],
    files: [app.path('news.csv'), app.path('bnp.csv')],
    dragOperationsMask: 1,
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })

  const preview = page.getByRole('dialog', { name: 'Preview' })
  await preview.getByRole('button', { name: 'Articles' }).click()
  await expect(preview.getByRole('alert')).toContainText('there is no "date" column')
  await preview.getByLabel('Date column').selectOption('when')
  await expect(preview.getByRole('alert')).toContainText('could have the day or the month first')
  await expect(preview.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await preview.getByLabel('Date order').selectOption('day-first')
  await expect(preview.getByRole('row', { name: '3 Apr 2020 <b>Blåbær</b>' })).toBeVisible()
  await app.click('Import')

  const role = preview.getByLabel('Role of BNP')
  for (const chosen of ['market', '', 'gdp']) await role.selectOption(chosen)
  await app.click('Import')
  await expect(page.getByRole('region', { name: 'The business cycle' })).toContainText(
    'Real GDP BNP',
  )
  await expect(page.getByRole('region', { name: 'Series' })).toContainText(
    'As imported, 2019Q1 to 2019Q3',
  )
  const history = page.getByRole('region', { name: 'Imports' })
  await expect(history).toContainText('2 articles added. 1 was rejected.')
  await app.click('1 left out')
  await expect(history).toContainText('news.csv, row 4: "soon" cannot be read as a date')

  await history.getByRole('button', { name: 'Undo' }).last().click()
  await app.click('Yes, take it back')
  await expect(page.getByRole('region', { name: 'The business cycle' })).toContainText(
    'Articles needed',
  )
  expect(site.requests).toEqual([])
})

test('a US project goes from the first screen to its story', async ({ app, site }) => {
  const { page } = app
  site.pages = simulatedSites(1996)
  // The first request waits until the project has been made quick to train.
  const [answer] = site.server.listeners('request')
  let resolve
  const isQuick = new Promise((done) => (resolve = done))
  site.server
    .removeAllListeners('request')
    .on('request', (...args) => isQuick.then(() => answer(...args)))
  await app.answerDialog(app.path('US.desk'))
  await app.click('Start a US project…')
  await expect(page.getByRole('heading', { name: 'Data', exact: true })).toBeVisible()
  await app.set(
    Object.fromEntries(
      Object.entries(QUICK_SETTINGS).filter(([key]) => !/gdp|prices|others|trainEnd/.test(key)),
    ),
  )
  resolve()
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible({ timeout: 120_000 })
  await expect(page.getByRole('main')).toContainText('2009Q4')
})
