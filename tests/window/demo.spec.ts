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
    await app.click('Table')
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

  await test.step('the chart saves as a picture', async () => {
    for (const [format, mark] of [
      ['SVG', 'Simulated data'],
      ['PNG', 'PNG'],
    ]) {
      await app.answerDialog(app.path(`chart.${format}`))
      await app.click(format)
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
})
