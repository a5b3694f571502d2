// What `npm start` runs, in plain Node.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** Outside Electron, its package gives the path of the binary, and first tries to download it. */
async function electronBinary(): Promise<string | undefined> {
  const path: unknown = await import('electron').then(
    (module) => module.default,
    () => undefined,
  )
  return typeof path === 'string' && existsSync(path) ? path : undefined
}

const { DISPLAY, WAYLAND_DISPLAY } = process.env
const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY
const binary = hasDisplay && (await electronBinary())
const given = process.argv.slice(2)
if (binary) {
  // Chromium refuses to start as root unless its sandbox is off.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  process.exitCode = spawnSync(binary, ['.', ...flags, ...given], { stdio: 'inherit' }).status ?? 1
} else {
  console.error(
    `${hasDisplay ? 'Electron could not be downloaded' : 'There is no display'}, so the window is served to a browser.`,
  )
  process.argv.splice(2, 0, 'serve')
  await import(join(import.meta.dirname, 'cli.js'))
}
