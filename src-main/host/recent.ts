import { existsSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'

const KEPT = 8
const listPath = (home: string) => join(home, 'recent-projects.json')

/** The projects last opened that still exist, newest first. */
export async function recentPaths(home: string): Promise<string[]> {
  try {
    return z
      .array(z.string())
      .parse(JSON.parse(await readFile(listPath(home), 'utf8')))
      .filter(existsSync)
  } catch {
    return []
  }
}

export async function remember(home: string, path: string): Promise<void> {
  const paths = [...new Set([path, ...(await recentPaths(home))])].slice(0, KEPT)
  await mkdir(home, { recursive: true })
  await writeFileAtomic(listPath(home), JSON.stringify(paths))
}
