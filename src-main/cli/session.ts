import { existsSync, rmSync } from 'node:fs'
import { openEngine, type Engine } from '../api/engine'
import { createProgressDisplay } from './progress'

function endpoint() {
  const { NARRATIVE_DESK_ENDPOINT: url, NARRATIVE_DESK_API_KEY: key } = process.env
  return url ? { url, key } : undefined
}

/**
 * Opens a project for one command. Ctrl-C cancels it at a safe point, and a second one at once. A
 * project that was created for a command that then failed is removed, unless it holds data.
 */
export async function withProject<T>(
  path: string,
  work: (engine: Engine) => Promise<T>,
  { create = false } = {},
): Promise<T> {
  const isNew = !existsSync(path)
  const display = createProgressDisplay()
  const engine = await openEngine(path, { create, emit: (event) => display.show(event), endpoint })
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => engine.cancel())
  let discard = false
  try {
    return await work(engine)
  } catch (error) {
    const status = isNew ? await engine.query('status') : undefined
    discard = status?.articles.count === 0 && status.series === 0
    throw error
  } finally {
    display.stop()
    await engine.close()
    if (discard) rmSync(path, { force: true })
  }
}
