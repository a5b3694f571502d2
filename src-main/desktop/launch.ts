// What `npm start` runs, in plain Node: there the electron package gives the path of its binary.
import electron from 'electron'
import { spawnSync } from 'node:child_process'

// Chromium refuses to start as root unless its sandbox is off.
const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
const { status } = spawnSync(
  electron as unknown as string,
  ['.', ...flags, ...process.argv.slice(2)],
  {
    stdio: 'inherit',
  },
)
process.exitCode = status ?? 1
