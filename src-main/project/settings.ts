import type { Project } from './project'

/** The settings that were set, as they were typed. All others have their defaults. */
export async function storedSettings(project: Project): Promise<Record<string, string>> {
  const rows = await project.all<{ key: string; value: string }>('SELECT key, value FROM settings')
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]))
}

/** Null restores a default. */
export async function storeSettings(
  project: Project,
  changes: Record<string, string | null>,
): Promise<void> {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) await project.run('DELETE FROM settings WHERE key = ?', key)
    else await project.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', key, value)
  }
}

/** Stores a value unless the user has set one. */
export function pinSetting(project: Project, key: string, value: string): Promise<void> {
  return project.run('INSERT OR IGNORE INTO settings VALUES (?, ?)', key, value)
}
