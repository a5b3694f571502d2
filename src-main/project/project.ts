import { statSync } from 'node:fs'
import { openDatabase, type Database } from './database'
import { MIGRATIONS } from './migrations'

/** An open `.desk` file. */
export type Project = Database

// "NDSK"
const APPLICATION_ID = 0x4e44534b

export async function openProject(path: string, { create = false } = {}): Promise<Project> {
  const isNew = !statSync(path, { throwIfNoEntry: false })?.size
  if (isNew && !create) {
    throw new Error(
      `There is no project at ${path}. Check the name, or import a file to create it.`,
    )
  }
  const project = await openDatabase(path).catch((cause: unknown) => {
    throw new Error(
      `${path} cannot be opened. Check that its folder exists and can be written to.`,
      { cause },
    )
  })
  try {
    if (isNew) {
      await project.script(`PRAGMA auto_vacuum = FULL; PRAGMA application_id = ${APPLICATION_ID}`)
    }
    await checkIdentity(project, path)
    // WAL lets the window read while a step writes. The last to close folds it into the one file.
    await project.script(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA cache_size = -65536`)
    await migrate(project)
    return project
  } catch (error) {
    await project.close()
    throw error
  }
}

async function pragma(project: Project, name: string): Promise<number> {
  return (await project.get<Record<string, number>>(`PRAGMA ${name}`))![name]
}

async function checkIdentity(project: Project, path: string): Promise<void> {
  const id = await pragma(project, 'application_id').catch((error: { code?: string }) => {
    if (error.code !== 'SQLITE_NOTADB') throw error
  })
  if (id !== APPLICATION_ID) {
    throw new Error(`${path} is not a Narrative Desk project. Name a .desk file, or a new one.`)
  }
  const version = await pragma(project, 'user_version')
  if (version > MIGRATIONS.length) {
    throw new Error(
      `${path} has format version ${version}, and this Narrative Desk reads up to version ` +
        `${MIGRATIONS.length}. Update Narrative Desk to open it.`,
    )
  }
}

async function migrate(project: Project): Promise<void> {
  if ((await pragma(project, 'user_version')) === MIGRATIONS.length) return
  await project.transaction(async () => {
    for (const migration of MIGRATIONS.slice(await pragma(project, 'user_version'))) {
      await project.script(migration)
    }
    await project.script(`PRAGMA user_version = ${MIGRATIONS.length}`)
  })
}

export async function markSimulated(project: Project): Promise<void> {
  await project.run(`INSERT OR IGNORE INTO marks VALUES ('simulated')`)
}

export async function isSimulated(project: Project): Promise<boolean> {
  return (await project.get(`SELECT 1 FROM marks WHERE name = 'simulated'`)) !== undefined
}
