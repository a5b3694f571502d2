import { existsSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import type { Database } from './database'
import { exclusively } from './lock'
import { MIGRATIONS } from './migrations'

// "NDSK"
export const APPLICATION_ID = 0x4e44534b

async function pragma(project: Database, name: string): Promise<number> {
  return (await project.get<Record<string, number>>(`PRAGMA ${name}`))![name]
}

/** Refuses what is no project, is from a later release, or holds SQL that this program did not write. */
export async function checkFormat(project: Database, path: string): Promise<void> {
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
  // A rootpage of zero marks all that is not plain storage: views, triggers and virtual tables.
  const programs = await project.all<{ sql: string }>(
    'SELECT sql FROM sqlite_schema WHERE rootpage = 0',
  )
  if (programs.some(({ sql }) => !MIGRATIONS.some((migration) => migration.includes(`${sql};`))))
    throw new Error(
      `${path} holds views or triggers that Narrative Desk did not write, so it was not opened.`,
    )
}

export const copyProject = (project: Database, path: string) => project.run('VACUUM INTO ?', path)

/** It appears whole or not at all, and takes no other file's place. */
async function backUp(project: Database, path: string, version: number): Promise<void> {
  const nameOf = (count: number) =>
    `${path.replace(/\.desk$/i, '')}.format-${version}${count > 1 ? `-${count}` : ''}.desk`
  let count = 1
  while (existsSync(nameOf(count))) count++
  const partial = `${path}-backup`
  try {
    await rm(partial, { force: true })
    await copyProject(project, partial)
    const file = await open(partial, 'r+')
    await file.sync().finally(() => file.close())
    await rename(partial, nameOf(count))
  } finally {
    await rm(partial, { force: true })
  }
}

/** Brings a project to the present format, after leaving a copy of it as it was. */
export async function upgrade(project: Database, path: string, isReadOnly: boolean): Promise<void> {
  if ((await pragma(project, 'user_version')) === MIGRATIONS.length) return
  if (isReadOnly)
    throw new Error(
      `${path} is read-only, and of an earlier format. Copy it to a folder that can be written to.`,
    )
  async function migrate() {
    const version = await pragma(project, 'user_version')
    if (version === MIGRATIONS.length) return
    if (version > 0) await backUp(project, path, version)
    await project.transaction(async () => {
      for (const migration of MIGRATIONS.slice(version)) await project.script(migration)
      await project.script(`PRAGMA user_version = ${MIGRATIONS.length}`)
    })
  }
  await exclusively(project, migrate, { waits: true })
}
