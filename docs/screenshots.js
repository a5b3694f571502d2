// Takes the README's pictures of the demo: npm run screenshots
/* global process */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launch } from '../tests/window/app'
import provideDisplay from '../tests/window/display'

const folder = mkdtempSync(join(tmpdir(), 'desk-pictures-'))
const project = join(folder, 'Simulated economy.desk')
const cli = (...args) =>
  execFileSync(process.execPath, [join(import.meta.dirname, '../out/main/cli.js'), ...args])
cli('demo', project)
cli('audit', 'draw', project, 'First look')

const closeDisplay = await provideDisplay()
const app = await launch(folder, { args: [project] })
const VIEWS = {
  overview: ['Overview'],
  cycle: ['Business cycle', '25 years'],
  audit: ['Labels', 'Audit'],
  portfolio: ['Portfolio'],
  report: ['Reports', 'Quarterly note'],
}
for (const [name, [view, button]] of Object.entries(VIEWS)) {
  await app.go(view)
  if (button) await app.page.getByRole('main').getByRole('button', { name: button }).first().click()
  await app.page.mouse.move(0, 0)
  await app.page.waitForTimeout(3000)
  await app.page.screenshot({ path: join(import.meta.dirname, `pictures/${name}.png`) })
}
await app.electron.close()
closeDisplay?.()
rmSync(folder, { recursive: true })
