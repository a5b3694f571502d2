// How fast the window answers on a project, which this changes: name a copy.
// Times run from the input to the first frame that shows the answer.
/* global console, document, MutationObserver, performance, process, requestAnimationFrame, window */
import { median } from 'simple-statistics'
import { launch } from '../tests/window/app'
import provideDisplay from '../tests/window/display'
import { scratch } from './timing'

const closeDisplay = await provideDisplay()
const launched = Date.now()
const app = await launch(scratch, { args: [process.argv[2]] })
const { page } = app
await page.getByRole('navigation').waitFor()
console.log(`start: ${Date.now() - launched} ms`)

/** Milliseconds from the action's click until the page's last change. */
async function untilStill(action) {
  await page.evaluate(() => {
    let [start, last] = []
    window.addEventListener('click', () => (last = start = performance.now()), {
      capture: true,
      once: true,
    })
    const observer = new MutationObserver(() =>
      requestAnimationFrame(() => (last = performance.now())),
    )
    observer.observe(document.querySelector('main'), { subtree: true, childList: true })
    window.timing = (async () => {
      while (!start || performance.now() - last < 1200)
        await new Promise((resolve) => window.setTimeout(resolve, 100))
      observer.disconnect()
      return last - start
    })()
  })
  await action()
  return Math.round(await page.evaluate(() => window.timing))
}

async function tour(title, { tabs }) {
  const times = []
  for (const view of (
    await page.getByRole('navigation').getByRole('button').allInnerTexts()
  ).reverse()) {
    times.push([view, await untilStill(() => app.go(view))])
    const buttons = page.locator('main > * > header [aria-pressed]')
    for (const tab of tabs ? (await buttons.allInnerTexts()).reverse() : [])
      times.push([
        `${view}/${tab}`,
        await untilStill(() => buttons.getByText(tab, { exact: true }).click()),
      ])
  }
  const all = times.sort(([, a], [, b]) => b - a).map((pair) => pair.join(' '))
  console.log(`${title}: median ${median(times.map(([, time]) => time))} ms; ${all.join(', ')}`)
}
await page.waitForTimeout(2000)
await tour('views and tabs', { tabs: true })

/** Milliseconds from the action's input event until the text of `selector` is a new one. */
async function timed(selector, action) {
  await page.waitForTimeout(300)
  await page.evaluate((selector) => {
    const read = () => document.querySelector(selector)?.textContent
    const before = read()
    let start
    for (const type of ['keydown', 'input', 'click'])
      window.addEventListener(type, () => (start ??= performance.now()), {
        capture: true,
        once: true,
      })
    window.timing = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!read() || read() === before) return
        observer.disconnect()
        requestAnimationFrame(() => resolve(performance.now() - start))
      })
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
      // An action may change nothing in this project.
      window.setTimeout(resolve, 4000)
    })
  }, selector)
  await action()
  return page.evaluate(() => window.timing)
}

async function report(name, selector, actions) {
  const times = []
  for (const action of actions) times.push(...[(await timed(selector, action)) ?? []].flat())
  console.log(`${name}: median ${median(times).toFixed(0)} ms; ${times.map(Math.round).join(' ')}`)
}

await app.go('Articles')
await page.getByLabel('Found').waitFor()
const searches = ['oil', '"interest rate"', 'infla*', 'china OR japan', 'the', 'tax -cut', 'b*', '']
await report(
  'search',
  '.rows',
  searches.map((text) => () => page.getByRole('searchbox').fill(text)),
)
const choose = (label, index) => () =>
  page.getByLabel(label, { exact: true }).selectOption({ index })
await report('filter', '.rows', [
  choose('Class', 1),
  choose('Sentiment', 1),
  choose('Sentiment', 0),
  choose('Class', 0),
])

await app.page.getByRole('searchbox').fill('')
const frames = await page
  .locator('.frame')
  .first()
  .evaluate(async (frame) => {
    const times = []
    while (times.length < 180) {
      frame.scrollBy(0, 60)
      times.push(await new Promise(requestAnimationFrame))
    }
    return times.slice(1).map((time, i) => time - times[i])
  })
console.log(
  `scrolling: median frame ${median(frames).toFixed(0)} ms, longest ${Math.max(...frames).toFixed(0)}`,
)

await app.go('Business cycle')
await page.getByRole('button', { name: /^All \S+ articles/ }).click()
const whatIf = (index) => () => page.getByRole('button', { name: 'What if' }).nth(index).click()
await report('what-if', '[aria-label=Quarter] table', [1, 5, 9, 13, 17].map(whatIf))
await report(
  'quarter',
  '[aria-label=Quarter] table',
  Array(5).fill(() => page.getByRole('button', { name: /^Previous/ }).click()),
)

await app.go('Portfolio')
await report(
  'slider',
  '[aria-label^="How each"] table',
  [4, 5, 6, 7, 8].map((value) => () => page.getByRole('slider').first().fill(String(value))),
)

await app.go('Reports')
await page.getByRole('button', { name: 'Quarterly note' }).click()
await page.locator('.tiptap > p').first().click()
await report(
  'typing',
  '.tiptap > p',
  [...'the quick brown fox'].map((key) => () => page.keyboard.press(key === ' ' ? 'Space' : key)),
)

await app.go('Labels')
await app.click('Audit')
await app.click('Draw the sample')
await page.getByLabel('Article to label').waitFor()
await report(
  'next article',
  'article',
  [...'dsn'.repeat(7)].map((key) => () => page.keyboard.press(key)),
)

await app.set({
  'narrater.model': '',
  'labels.method': 'keywords',
  'narrater.segments': '',
  'narrater.encoderEpochs': '200',
})
await app.go('Model lab')
await app.click('Run')
await page.getByLabel('Steps').getByText('Fine-tuning').waitFor({ timeout: 300_000 })
await app.go('Overview')
await tour('views while training', { tabs: false })

await app.electron.close()
closeDisplay?.()
