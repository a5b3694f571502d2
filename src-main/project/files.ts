import type { Project } from './project'

// Large binary parts of results, such as weights, under names like `narrater/weights`.

export async function readFile(project: Project, name: string): Promise<Buffer | undefined> {
  return (await project.get<{ bytes: Buffer }>('SELECT bytes FROM files WHERE name = ?', name))
    ?.bytes
}

export async function storeFiles(project: Project, files: Record<string, Buffer>): Promise<void> {
  for (const [name, bytes] of Object.entries(files)) {
    await project.run('INSERT OR REPLACE INTO files VALUES (?, ?)', name, bytes)
  }
}

export function deleteFolder(project: Project, folder: string): Promise<void> {
  return project.run('DELETE FROM files WHERE name GLOB ?', `${folder}/*`)
}

export const toJson = (value: unknown) => Buffer.from(JSON.stringify(value))

export async function readJson<T>(project: Project, name: string): Promise<T | undefined> {
  const bytes = await readFile(project, name)
  return bytes && (JSON.parse(bytes.toString()) as T)
}
