import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { cacheRoot } from './download'

// A project may come from a stranger, so its settings alone never make the program read a folder or
// download a model. What the user has chosen on this machine is marked outside the project.

const markOf = (name: string) =>
  join(cacheRoot(), 'chosen', hash('sha256', existsSync(name) ? resolve(name) : name))

export async function markChosen(name: string): Promise<void> {
  await mkdir(dirname(markOf(name)), { recursive: true })
  await writeFile(markOf(name), '')
}

export const wasChosen = (name: string) => existsSync(markOf(name))
