import { app } from 'electron'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'

const KEPT = 8
const listPath = () => join(app.getPath('userData'), 'recent-projects.json')

/** The projects last opened that still exist, newest first. */
export async function recentPaths(): Promise<string[]> {
  try {
    return z
      .array(z.string())
      .parse(JSON.parse(await readFile(listPath(), 'utf8')))
      .filter(existsSync)
  } catch {
    return []
  }
}

export async function remember(path: string): Promise<void> {
  const paths = [...new Set([path, ...(await recentPaths())])].slice(0, KEPT)
  await writeFileAtomic(listPath(), JSON.stringify(paths))
}
