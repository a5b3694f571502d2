import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { asJsonLines, smallEconomy } from '../support/economy-files'
import { test } from './app'

const MARKUP = '<img src=x onerror="document.title=1"><b>Zebra</b> prices rose'

test.beforeEach(async ({ app }) => {
  await app.answerDialog(app.path('audit.desk'))
  await app.page.getByRole('button', { name: 'New project' }).click()
  const articles = [
    ...smallEconomy().articles,
    { id: 'markup', date: '2009-01-01', title: MARKUP, text: MARKUP },
  ]
  await app.importData('news.jsonl', asJsonLines(articles))
})

async function answers(app) {
  await app.answerDialog(app.path('answers.json'))
  await app.click('Export answers')
  await expect(app.page.getByRole('status')).toContainText('Saved answers.json')
  await app.click('Dismiss')
  return JSON.parse(readFileSync(app.path('answers.json'), 'utf8'))
}

test('twenty keystrokes label twenty articles, which outlive the engine', async ({ app }) => {
  const { page } = app
  await app.go('Labels')
  await page.getByRole('combobox', { name: 'labels.method' }).selectOption('keywords')
  await app.click('Label the articles')
  await app.click('Audit')
  await app.click('Draw the sample')
  const progress = page.getByLabel('Progress')
  const article = page.getByLabel('Article to label')
  await expect(progress).toHaveText('0 of 90 labelled')
  await expect(article).not.toContainText('Sentiment')

  const keys = [...'dsnndsdsnddsnsdnnsds']
  for (const key of keys) await page.keyboard.press(key)
  await expect(progress).toHaveText('20 of 90 labelled')
  const next = await article.innerText()
  await app.electron.evaluate(({ app }) => {
    for (const { name, pid } of app.getAppMetrics())
      if (name?.startsWith('Narrative Desk ')) process.kill(pid, 'SIGKILL')
  })
  await page.reload()
  await app.go('Labels')
  await app.click('Audit')
  await expect(progress).toHaveText('20 of 90 labelled')
  expect(await article.innerText()).toBe(next)
  const stored = await answers(app)
  expect(stored.map((answer) => answer.class[0])).toEqual(keys)

  await test.step('undo, a tone, a note and a skip', async () => {
    await page.keyboard.press('ArrowLeft')
    await expect(progress).toHaveText('19 of 90 labelled')
    await page.keyboard.type('4/hard sum\nn')
    await page.keyboard.press('ArrowRight')
    await expect(progress).toHaveText('20 of 90 labelled, 1 skipped')
    expect((await answers(app)).slice(19)).toMatchObject([
      { id: stored[19].id, class: 'noise', tone: 4, note: 'hard sum' },
      { class: null, tone: null, note: '' },
    ])
  })

  await test.step('a colleague disagrees, and a verdict settles it', async () => {
    await app.importFile(
      'Import labels…',
      'back.csv',
      `id;class;auditor\n${stored[0].id};Supply;Colleague\n${stored[1].id};s;`,
    )
    await app.click('Disputes (1)')
    await expect(page.getByLabel('Verdict')).toContainText('Colleague')
    await page.keyboard.press('s')
    await expect(page.getByText('Every dispute is settled')).toBeVisible()
  })

  await test.step('a cell of the results opens its articles', async () => {
    await app.click('Results')
    await expect(page.getByText('people’s labels changed')).toBeVisible()
    const cell = page.getByLabel('Confusion matrix').locator('td button:enabled').first()
    await cell.click()
    await expect(page.getByRole('group', { name: 'Articles' }).getByRole('button')).toHaveCount(
      Number(await cell.innerText()),
    )
    await page.keyboard.press('Escape')
  })

  await test.step('an edited keyword changes the shares at once', async () => {
    await app.click('Tuning')
    await page.getByLabel('Supply keywords').fill('xylophone')
    const rule = page.getByRole('region', { name: 'By keywords' })
    await expect(rule.getByRole('row', { name: 'Share labelled supply' })).toContainText(
      /\d%\s*0\.0%/,
    )
    await expect(rule).toContainText('Cross-validated')
  })
})

test('the explorer searches, scrolls, shows markup as text, and excludes', async ({ app }) => {
  const { page } = app
  await app.go('Articles')
  const list = page.getByRole('group', { name: 'Articles' })
  await expect(page.getByLabel('Found')).toHaveText('841 found')
  await list.evaluate((frame) => frame.scrollTo(0, 1e6))
  await expect(list.getByRole('button').last()).toContainText('1975')

  await page.getByRole('searchbox').fill('"zebra* OR (')
  await expect(page.getByLabel('Found')).toHaveText('0 found')
  await page.getByRole('searchbox').fill('zeb* "prices rose"')
  await expect(page.getByLabel('Found')).toHaveText('1 found')
  await list.getByRole('button').click()
  const reader = page.getByRole('dialog', { name: 'Article' })
  await expect(reader.getByRole('heading')).toHaveText(MARKUP)
  await expect(reader.locator('h1 mark.positive')).toHaveText('rose')
  await expect(page.locator('img')).toHaveCount(0)
  await app.click('Exclude from the analyses')
  await page.keyboard.press('Escape')
  await expect(list).toContainText('Excluded')

  await app.click('Near-duplicates')
  await app.click('Find near-duplicates')
  await expect(page.getByRole('heading', { name: /repeats? (an|one of)/ })).toBeVisible()
  await app.click('Coverage')
  await expect(page.getByRole('region', { name: 'Sources' })).toContainText('840')
})
