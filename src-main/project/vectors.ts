import { chunks } from '../stats/arrays'
import { toBlob, toFloats } from './blobs'
import type { Project } from './project'

const VECTORS_PER_READ = 2000

/** The vectors that `model` gave these articles earlier, by article key. */
export async function readVectors(
  project: Project,
  model: string,
  keys: number[],
): Promise<Map<number, Float32Array>> {
  const vectors = new Map<number, Float32Array>()
  for (const some of chunks(keys, VECTORS_PER_READ)) {
    // Joined in SQLite, since the driver takes longer to make a buffer than SQLite to find it.
    const { sizes, joined } = (await project.get<{ sizes: string; joined: Buffer | null }>(
      `SELECT json_group_array(json_array(article, length(vector) / 4)) AS sizes,
         CAST(group_concat(vector, '') AS BLOB) AS joined
       FROM vectors WHERE model = ? AND article IN (SELECT value FROM json_each(?))`,
      model,
      JSON.stringify(some),
    ))!
    const values = joined && toFloats(joined)
    let end = 0
    for (const [key, size] of JSON.parse(sizes) as [number, number][])
      vectors.set(key, values!.slice(end, (end += size)))
  }
  return vectors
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
