import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { asCsv, asJsonLines, smallMarket } from '../support/economy-files'
import { test } from './app'

const SLOW = { timeout: 120_000 }

test('from files to next month’s weight, its passages, and the sliders', async ({ app }) => {
  const { page } = app
  const { articles, rows } = smallMarket(0.012)
  await app.answerDialog(app.path('Fund'))
  await app.click('New project…')
  await app.importData('news.jsonl', asJsonLines(articles))
  await app.importData('returns.csv', asCsv(rows).replace('date,M,B', 'date,CRSP_SPvw,Rfree'))
  await expect(page.getByRole('status')).toContainText('premium.market=CRSP_SPvw')
  await app.importData('mine.csv', 'word,positive,negative\ngood,1,\nbad,,1\n')
  await expect(page.getByRole('status')).toContainText('The word list is now mine')

  await app.go('Equity premium')
  await app.click('Forecast the equity premium')
  const live = page.getByLabel('Live month')
  await expect(live).toContainText('Premium, January 2010', SLOW)
  await expect(live).toContainText('NAS beat the historical average (Clark-West')

  const month = page.getByRole('region', { name: 'Month', exact: true })
  await test.step('a month leads to the words that were counted', async () => {
    const { date, text } = articles.findLast(
      ({ text, date }) => text === 'credit bad bad bad' && date < '2009-12',
    )
    const [year, number] = date.split('-').map(Number)
    await month
      .getByLabel('Month shown')
      .selectOption({ label: new Date(Date.UTC(year, number)).toISOString().slice(0, 7) })
    await expect(month.getByRole('row', { name: 'credit' }).getByRole('cell').nth(1)).toContainText(
      '−',
    )
    const concept = month.getByRole('button', { name: 'credit', exact: true })
    await concept.click()
    await expect(month.getByRole('button', { name: 'Back' })).toBeFocused()
    await expect(month.locator('.passage .negative')).toHaveText(['bad', 'bad', 'bad'])
    await month.getByRole('button', { name: text }).click()
    await expect(page.getByRole('dialog')).toContainText(text)
    await page.keyboard.press('Escape')
    await month.getByRole('button', { name: 'Back' }).click()
    await expect(concept).toBeFocused()
  })

  await test.step('every section draws', async () => {
    for (const [tab, title] of [
      ['Evaluation', 'When the gains were made'],
      ['Predictors', 'One predictor over time'],
      ['Attention', 'Breadth'],
    ]) {
      await app.click(tab)
      await app.seeChart(title)
    }
    await app.click('Robustness')
    await app.click('Run NAS-Estimation')
    await expect(page.getByRole('row', { name: 'Plain Lasso' })).toBeVisible(SLOW)
  })

  await test.step('sliders redraw without a run, and can be kept', async () => {
    await app.go('Portfolio')
    const performance = page.getByRole('region', { name: 'How each strategy has done' })
    await page.getByRole('slider', { name: 'Least weight' }).fill('1')
    await page.getByRole('slider', { name: 'Greatest weight' }).fill('1')
    // Held at 100%, every strategy is buy and hold.
    const figures = async (name) =>
      (await performance.getByRole('row', { name }).getByRole('cell').allInnerTexts())
        .slice(1)
        .join()
    await expect
      .poll(async () => (await figures('NAS')) === (await figures('Buy and hold')))
      .toBe(true)

    await app.click('Keep')
    const log = page.getByRole('region', { name: 'Forecasts as issued' })
    await expect(log.getByRole('row', { name: '2010-01' })).toHaveCount(2)
    async function saved(name) {
      await app.answerDialog(app.path(name))
      await log.getByRole('button', { name: 'Save' }).click()
      await app.click('As a table…')
      await expect(page.getByRole('status')).toContainText(`Saved ${name}`)
      return readFileSync(app.path(name), 'utf8')
    }
    expect(await saved('log.md')).toMatch(/^\|.*weight 1 to 1/s)
    expect(await saved('log.csv')).toMatch(/^\ufeff.*weight 1 to 1/s)
  })
})
