import { constants, existsSync, statSync } from 'node:fs'
import { access } from 'node:fs/promises'
import { dirname } from 'node:path'
import { openDatabase, type Database } from './database'
import { APPLICATION_ID, checkFormat, upgrade } from './format'

/** An open `.desk` file. */
export type Project = Database

const isWritable = (path: string) =>
  access(path, constants.W_OK).then(
    () => true,
    () => false,
  )

export async function openProject(path: string, { create = false } = {}): Promise<Project> {
  const isNew = !statSync(path, { throwIfNoEntry: false })?.size
  if (isNew && !create) {
    throw new Error(
      `There is no project at ${path}. Check the name, or import a file to create it.`,
    )
  }
  const isReadOnly = !isNew && !((await isWritable(path)) && (await isWritable(dirname(path))))
  // A journal beside it holds committed work, or belongs to someone who is writing.
  const immutable = isReadOnly && !existsSync(`${path}-wal`)
  const project = await openDatabase(path, { immutable }).catch((cause: unknown) => {
    throw new Error(
      `${path} cannot be opened. Check that its folder exists and can be written to.`,
      { cause },
    )
  })
  try {
    await project.script('PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON')
    if (await isBlank(project)) {
      await project.script(`PRAGMA auto_vacuum = FULL; PRAGMA application_id = ${APPLICATION_ID}`)
    }
    await checkFormat(project, path)
    // WAL lets the window read while a step writes. The last to close folds it into the one file.
    if (!isReadOnly) await project.script('PRAGMA journal_mode = WAL')
    await project.script(
      'PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536',
    )
    await upgrade(project, path, isReadOnly)
    return project
  } catch (error) {
    await project.close()
    throw error
  }
}

/** New, or as a process left it that was killed while creating it. */
async function isBlank(project: Project): Promise<boolean> {
  const tables = await project.all('SELECT 1 FROM sqlite_schema LIMIT 1').catch(() => [1])
  return tables.length === 0
}

/** For one short pass that only reads: it puts each question to SQLite once. */
export function askingOnce(project: Project): Project {
  const answers = new Map<string, Promise<unknown[]>>()
  return {
    ...project,
    all<Row>(...question: Parameters<Project['all']>) {
      const key = JSON.stringify(question)
      if (!answers.has(key)) answers.set(key, project.all(...question))
      return answers.get(key) as Promise<Row[]>
    },
  }
}

export async function markSimulated(project: Project): Promise<void> {
  await project.run(`INSERT OR IGNORE INTO marks VALUES ('simulated')`)
}

export async function isSimulated(project: Project): Promise<boolean> {
  return (await project.get(`SELECT 1 FROM marks WHERE name = 'simulated'`)) !== undefined
}
