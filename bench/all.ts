// npm run bench [-- <name> [<argument>...]]: every benchmark in turn, or one.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

const [named, ...args] = process.argv.slice(2)
for (const name of named ? [named] : ['neural', 'recipes', 'premium', 'scale', 'narration']) {
  console.log(`\n# ${name}`)
  const { status } = spawnSync(
    process.execPath,
    [...process.execArgv, join(import.meta.dirname, name), ...args],
    { stdio: 'inherit' },
  )
  if (status !== 0) process.exitCode = 1
}
