import { toBlob, toFloats } from './blobs'
import type { Project } from './project'

/** The vectors that `model` gave these articles earlier, by article key. */
export async function readVectors(
  project: Project,
  model: string,
  keys: number[],
): Promise<Map<number, Float32Array>> {
  const rows = await project.all<{ article: number; vector: Buffer }>(
    'SELECT article, vector FROM vectors WHERE model = ? AND article IN (SELECT value FROM json_each(?))',
    model,
    JSON.stringify(keys),
  )
  return new Map(rows.map(({ article, vector }) => [article, toFloats(vector)]))
}

export function storeVectors(
  project: Project,
  model: string,
  vectors: Map<number, Float32Array>,
): Promise<void> {
  const rows = [...vectors].map(([key, vector]) => [model, key, toBlob(vector)])
  return project.insert('INSERT OR REPLACE INTO vectors VALUES ?', rows)
}

/** Models are named `role/version`. Drops the other versions of this one's role. */
export function dropOlderVectors(project: Project, model: string): Promise<void> {
  const [role] = model.split('/')
  return project.run('DELETE FROM vectors WHERE model GLOB ? AND model != ?', `${role}/*`, model)
}
