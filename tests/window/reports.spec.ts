import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { asCsv, asJsonLines, smallMarket } from '../support/economy-files'
import { launch, test } from './app'

test('a report is drafted, written, updated, exported, and outlives a kill', async ({ app }) => {
  const { page } = app
  const { articles, rows } = smallMarket(0.012)
  await app.answerDialog(app.path('Fund.desk'))
  await app.click('New project…')
  await app.importData('news.jsonl', asJsonLines(articles))
  await app.importData('returns.csv', asCsv(rows).replace('date,M,B', 'date,CRSP_SPvw,Rfree'))
  await app.click('Run')
  await expect(page.getByRole('region', { name: 'The equity premium' })).toContainText(
    'Up to date',
    { timeout: 60_000 },
  )

  await app.go('Reports')
  await page.getByRole('button', { name: 'Portfolio tear sheet' }).click()
  const text = page.getByRole('textbox', { name: 'Text of the report' })
  const performance = text.getByRole('group', { name: 'How each strategy has done' })
  await text.locator('> p').last().click()
  await page.keyboard.type('We stay **invested** <b>.')
  await expect(text.locator('strong')).toHaveText('invested')

  await test.step('a pasted table keeps its cells apart, and a key does not replace a block', async () => {
    await page.keyboard.press('Enter')
    await text.evaluate((element) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData(
        'text/html',
        '<table><tr><td>Q1</td><td>1.5</td><td>10<sup>3</sup></td></tr></table>',
      )
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
    })
    await expect(text).toContainText('Q1 | 1.5 | 10^3')
    await performance.getByText('How each strategy has done').click()
    await page.keyboard.type('Below.')
    await expect(text.locator('> p', { hasText: /^Below\.$/ })).toBeVisible()
    await expect(performance).toBeVisible()
  })

  await test.step('a block that arrives during typing disturbs nothing', async () => {
    await text.locator('> p').first().click()
    await page.keyboard.type('Before, ')
    await app.go('Portfolio')
    await page
      .getByRole('region', { name: 'Forecasts as issued' })
      .getByRole('button', { name: 'Add to report' })
      .click()
    await app.go('Reports')
    await text.locator('> p').first().click()
    await page.keyboard.press('End')
    await page.keyboard.type('and all the while after.', { delay: 20 })
    await expect(text.getByRole('group', { name: 'Forecasts as issued' })).toBeVisible()
    await expect(text).toContainText('Before, and all the while after.')
  })

  await test.step('a table, and a quotation, are added from other views', async () => {
    await app.go('Equity premium')
    await app.click('Predictors')
    const card = page.getByRole('region', { name: 'The predictors that the models use' })
    await card.getByRole('button', { name: 'Add to report' }).click()
    await expect(page.getByRole('status')).toContainText('Added to “Portfolio tear sheet')
    await card.getByRole('button', { name: 'Save' }).click()
    await app.click('Copy as LaTeX')
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('\\begin{tabular}')

    await app.go('Articles')
    await page.getByRole('group', { name: 'Articles' }).getByRole('button').first().click()
    await page.getByRole('dialog').getByRole('button', { name: 'Add to report' }).click()
    await expect(page.getByRole('dialog')).toContainText('Added')
    await page.keyboard.press('Escape')
  })

  await test.step('blocks keep their values until they are updated', async () => {
    await app.set({ 'portfolio.costBps': '80' })
    await app.go('Reports')
    await expect(performance).toContainText('There are newer results')
    await expect(performance).toContainText('costs of 0 bps')
    await page.getByRole('button', { name: /Update \d+ blocks/ }).click()
    await expect(performance).toContainText('costs of 80 bps')
    await expect(text).not.toContainText('newer results')
    await expect(text).toContainText('We stay invested <b>.')
  })

  await test.step('every format is written', async () => {
    for (const [format, name, mark] of [
      ['PDF…', 'note.pdf', '%PDF'],
      ['Word…', 'note.docx', 'word/document.xml'],
      ['Web page…', 'note.html', 'We stay <strong>invested</strong> &#60;b&#62;.'],
      ['Markdown…', 'note.md', '## References'],
    ]) {
      await app.answerDialog(app.path(name))
      await app.click('Export')
      await app.click(format)
      await expect(page.getByRole('status')).toContainText(`Saved ${name}`)
      expect(readFileSync(app.path(name), 'latin1')).toContain(mark)
    }
  })

  await test.step('an earlier version can be read', async () => {
    await app.click('Versions')
    await page.locator(':popover-open button').first().click()
    await expect(performance).toContainText('costs of 0 bps')
    await app.click('Back to the draft')
    await expect(performance).toContainText('costs of 80 bps')
  })

  await text.locator('> p').last().click()
  await page.keyboard.type('The last words.')
  await page.waitForTimeout(1000)
  for (const pid of (
    await app.electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  ).reverse())
    process.kill(pid, 'SIGKILL')
  const again = await launch(app.path('again'), { args: [app.path('Fund.desk')] })
  await again.go('Reports')
  await expect(again.page.getByRole('textbox', { name: 'Text of the report' })).toContainText(
    'The last words.',
  )
  await again.page.locator('.tiptap > p').last().click()
  await again.page.keyboard.type(' And goodbye.')
  again.page.on('dialog', () => undefined)
  await Promise.all([
    again.electron.waitForEvent('close'),
    again.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
  ])
  execFileSync(
    process.execPath,
    ['out/main/cli.js', 'report', app.path('Fund.desk'), app.path('last.md'), '--draft', '1'],
    { stdio: 'pipe' },
  )
  expect(readFileSync(app.path('last.md'), 'utf8')).toContain('And goodbye.')
})
