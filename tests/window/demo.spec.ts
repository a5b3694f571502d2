import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { test } from './app'

const SLOW = { timeout: 180_000 }

test('from a first start, through the demo, to a quarter’s article', async ({ app }) => {
  const { page } = app
  await app.click('Run the demo')
  await expect(page.getByText('Nothing here is real')).toBeVisible()
  await expect(page.getByLabel('Loss curves').locator('svg').first()).toBeVisible(SLOW)

  await test.step('cancelling and a crash both lose nothing', async () => {
    await app.click('Cancel')
    await expect(page.getByRole('status')).toContainText('Cancelled')
    // The command line's test runs the demo at its full size.
    await app.set({
      'narrater.segments': '600',
      'narrater.window': '12',
      'narrater.encoderEpochs': '2',
      'premium.firstForecast': '2022-01',
      threads: '1',
    })
    await app.click('Narrate the business cycle')
    await expect(page.getByLabel('Steps')).toContainText('Training on simulated economies', SLOW)
    await app.electron.evaluate(({ app }) => {
      process.kill(
        app.getAppMetrics().find(({ name }) => name === 'Narrative Desk jobs').pid,
        'SIGKILL',
      )
    })
    await expect(page.getByRole('alert')).toContainText('The engine stopped unexpectedly')
    await app.click('Narrate the business cycle')
  })

  const chart = page.getByRole('group', { name: /Business cycle chart/ })
  const panel = page.getByRole('region', { name: 'Quarter' })
  const shown = panel.getByLabel('Quarter shown').locator('option:checked')
  await expect(chart).toContainText('What drove growth, in real time', SLOW)
  await expect(chart).toContainText(/\d{4}Q\d · (demand|supply)/)
  await expect(shown).toHaveText('2024Q4')

  await test.step('zoom, and a click on a quarter', async () => {
    await app.click('10 years')
    await expect(chart.getByText('1990', { exact: true })).toHaveCount(0)
    // A year's label stands under its first quarter.
    const label = await chart.getByText('2018', { exact: true }).boundingBox()
    await page.mouse.click(label.x + label.width / 2, label.y - 150)
    await expect(shown).toHaveText('2018Q1')
    await page.keyboard.press('ArrowRight')
    await expect(shown).toHaveText('2018Q2')
  })

  await test.step('the article is the one that the export names', async () => {
    await app.answerDialog(app.path('narrative.json'))
    await page.getByRole('button', { name: 'Save', exact: true }).first().click()
    await app.click('The whole narrative…')
    await expect(page.getByRole('status')).toContainText('Saved narrative.json')
    const row = JSON.parse(readFileSync(app.path('narrative.json'), 'utf8')).find(
      ({ quarter }) => quarter === '2018Q2',
    )
    await expect(panel.getByRole('row', { name: 'Demand' })).toContainText(
      Math.abs(row.demand).toFixed(1),
    )
    await app.click('Read article')
    await expect(page.getByRole('dialog')).toContainText(`Article ${row.article_id}`)
    await expect(page.getByRole('dialog').locator('mark').first()).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await test.step('the quarter’s other articles, and a search of them', async () => {
    await app.click('All 30 articles')
    await expect(panel.getByRole('button', { name: /Sentiment/ })).toHaveCount(30)
    await panel.getByRole('searchbox').fill('"xylophone* OR (')
    await expect(panel).toContainText('No article has all of these words')
  })

  await test.step('a what-if stands beside the split, and on the chart', async () => {
    await panel.getByRole('searchbox').fill('')
    await panel.getByRole('button', { name: 'What if' }).nth(20).click()
    await expect(panel.getByRole('columnheader', { name: 'What if' })).toBeVisible()
    await expect(chart).toContainText('2018Q2 is a what-if')
  })

  await test.step('the chart saves as a picture', async () => {
    for (const [format, mark] of [
      ['SVG', 'Simulated data'],
      ['PNG', 'PNG'],
    ]) {
      await app.answerDialog(app.path(`chart.${format}`))
      await page.getByRole('button', { name: 'Save', exact: true }).first().click()
      await app.click(`As ${format}…`)
      await expect(page.getByRole('status')).toContainText(`Saved chart.${format}`)
      expect(readFileSync(app.path(`chart.${format}`), 'latin1')).toContain(mark)
    }
  })

  await test.step('a changed setting shows what is out of date, and why', async () => {
    await app.go('Settings')
    await page.getByRole('textbox', { name: 'reward.salience' }).fill('2')
    await page.keyboard.press('Enter')
    await app.go('Business cycle')
    await expect(page.getByText('reward.salience changed')).toBeVisible()
    await app.click('Update')
    await expect(page.getByText('reward.salience changed')).toBeHidden(SLOW)
  })

  await test.step('a cloud is the same each time, and a word opens its articles', async () => {
    await app.click('Summary')
    await panel.getByRole('button', { name: 'Words' }).click()
    await app.click('Learn the policy')
    const cloud = page.getByRole('region', { name: /^The words of/ }).locator('svg')
    const first = page.getByLabel('Ranked words').getByRole('button').first()
    await expect(cloud).toBeVisible(SLOW)
    const [word, drawn] = [await first.innerText(), await cloud.screenshot()]
    await app.click('Later')
    await app.click('Earlier')
    await expect.poll(async () => drawn.equals(await cloud.screenshot())).toBe(true)
    await cloud.getByText(word, { exact: true }).click()
    await expect(page.getByRole('dialog').locator('mark.found').first()).toBeVisible()
    await page.keyboard.press('Escape')
    await app.click(`Leave out ${word}`)
    await expect(first).not.toHaveText(word)
  })

  await test.step('a prior after training is kept, and explained', async () => {
    await app.click('Policy')
    await page.getByLabel('Reference text').fill('A strike at the ports')
    await app.click('Set')
    await expect(page.getByLabel('Priors', { exact: true })).toContainText(
      'after the end of training',
    )
  })

  await test.step('importing and Update are the whole routine', async () => {
    await app.go('Overview')
    await app.click('Update')
    await expect(page.getByText(/Equity weight, /)).toBeVisible(SLOW)
    await expect(page.getByRole('button', { name: 'Import articles…' })).toBeEnabled(SLOW)
    await app.importData(
      'week.csv',
      'date,text\n2025-01-06,Demand at hotels in the north was weak as wages fell.',
      'Import articles…',
    )
    await expect(page.getByText('Out of date:')).toBeVisible()
    await app.click('Update')
    await expect(page.getByLabel('Changes')).toContainText(
      '2025Q1 is narrated for the first time',
      SLOW,
    )
    await page.getByRole('button', { name: /Nowcast of eight-quarter growth, 2025Q1/ }).click()
    await expect(page.getByLabel('Accuracy by day of the quarter')).toContainText(
      'Data not yet out',
    )
    for (const [tab, title] of [
      ['Strength', 'Decisiveness'],
      ['Comparisons', 'Real time and smoothed'],
    ]) {
      await app.click(tab)
      await app.seeChart(title)
    }
  })
})
