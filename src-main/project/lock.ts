import { hash } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDatabase, type Database } from './database'

/**
 * Does `work` while no other process does any under this lock on the same project. The lock is
 * SQLite's, on an empty file elsewhere, so the system lets go of it when a process dies.
 */
export async function exclusively<T>(
  project: Database,
  work: () => Promise<T>,
  { waits = false } = {},
): Promise<T> {
  const { file } = (await project.get<{ file: string }>('PRAGMA database_list'))!
  const lock = await openDatabase(
    join(tmpdir(), `narrative-desk-${hash('sha1', homedir() + file)}.lock`),
  )
  try {
    await lock
      .script(
        `${waits ? '' : 'PRAGMA busy_timeout = 0;'} PRAGMA journal_mode = OFF; BEGIN IMMEDIATE`,
      )
      .catch((cause: unknown) => {
        throw new Error(
          'A job is running on this project, in a window or on a command line. Wait for it, or cancel it.',
          { cause },
        )
      })
    return await work()
  } finally {
    await lock.close()
  }
}
