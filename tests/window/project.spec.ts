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

test('the window has no Node, and cannot name a file itself', async ({ app }) => {
  await app.answerDialog(app.path('Empty.desk'))
  await app.click('New project…')
  await expect(app.page.getByRole('heading', { name: 'Data', exact: true })).toBeVisible()
  const replies = await app.page.evaluate(async (path) => {
    return [
      typeof require,
      await window.bridge.call('job', ['exportTable', { table: 'series', path }]),
      await window.bridge.call('openRecent', [path]),
    ]
  }, app.path('other.csv'))
  expect(replies).toEqual([
    'undefined',
    { failure: 'There is no command named exportTable.' },
    { failure: 'That project has been moved or deleted.' },
  ])
})
