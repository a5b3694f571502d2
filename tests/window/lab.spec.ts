import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { asCsv, asJsonLines, QUICK_SETTINGS, smallEconomy } from '../support/economy-files'
import { test } from './app'

const SLOW = { timeout: 120_000 }

test('a third shock is added, trained, diagnosed and compared with the first model', async ({
  app,
}) => {
  const { page } = app
  const { articles, rows } = smallEconomy()
  await app.answerDialog(app.path('lab.desk'))
  await app.click('New project…')
  await app.importData('news.jsonl', asJsonLines(articles))
  await app.importData('series.csv', asCsv(rows))
  await app.set({ ...QUICK_SETTINGS, 'macro.others': 'SIM_INVESTMENT:growth8, SIM_OIL:growth4' })
  await app.go('Model lab')
  await app.click('Train the Narrater')
  await expect(
    page.getByRole('region', { name: 'Validation on simulated economies' }),
  ).toContainText('Supply, RMSE', SLOW)

  await app.click('Shocks')
  await app.click('Add a shock')
  await page.getByLabel('Name of shock 3').fill('oil')
  await page.getByLabel('The keywords of shock 3').fill('energy price*')
  await page.getByLabel('The keywords of shock 2').fill('supplier*, shortage*, technolog*')
  for (const [series, sign] of Object.entries({ gdp: '-', prices: '+', SIM_OIL: '+' }))
    await page.getByLabel(`Shock 3 moves ${series}`).selectOption(sign)
  await app.click('Apply and estimate')
  await expect(page.getByRole('alert')).toContainText('cannot tell supply from oil')
  await page.getByLabel('Shock 2 moves SIM_OIL').selectOption('+')
  await app.click('Apply and estimate')
  await expect(page.getByRole('status')).toContainText('The signs are met', SLOW)
  await app.click('Factor model')
  await app.seeChart('SIM_GDP after a unit oil shock')

  await app.click('Diagnostics')
  await app.click('Diagnose the model')
  await expect(page.getByRole('region', { name: 'Class, shuffled' })).toContainText(
    'Series and filter',
    SLOW,
  )
  await app.go('Business cycle')
  await app.click('Narrate the business cycle')
  await expect(
    page.getByRole('region', { name: 'Quarter' }).getByRole('row', { name: 'Oil' }),
  ).toBeVisible(SLOW)

  await app.go('Model lab')
  await app.click('Models')
  const models = page.getByRole('region', { name: 'Models' })
  await expect(models.getByRole('row', { name: 'Classes' })).toContainText(
    'demand, supply, oil, noise',
  )
  await app.answerDialog(app.path('first.narrater'))
  await models.getByRole('button', { name: 'Save as…' }).first().click()
  await expect(page.getByRole('status')).toContainText('Saved first.narrater')
  await app.importFile(
    'Import a model…',
    'cut.narrater',
    readFileSync(app.path('first.narrater')).subarray(0, 9000),
  )
  await expect(page.getByRole('alert')).toContainText('cut.narrater was not imported')

  await app.click('Use')
  await app.click('Update')
  await expect(page.getByRole('region', { name: 'The cycle by each model' })).toContainText(
    'Narrater 2',
    SLOW,
  )
  await app.go('Business cycle')
  await expect(
    page.getByRole('region', { name: 'Quarter' }).getByRole('row', { name: 'Supply' }),
  ).toBeVisible()
  await expect(page.getByRole('row', { name: 'Oil' })).toHaveCount(0)
})
