import type { Validation } from '../narrater/train'
import { deleteFolder } from './files'
import type { Project } from './project'

/** What a model was trained on and how it did. Null where a model of format version 1 did not say. */
export interface ModelCard {
  /** In UTC. */
  trained: string | null
  seconds: number
  threads: number | null
  articles: { count: number; labelled: number; first: string; last: string } | null
  series: string[]
  classes: string[]
  topics: string[]
  /** As they are typed. */
  settings: Record<string, string>
  validation: Validation
}

export interface StoredModel {
  key: number
  name: string
  fingerprint: string | null
  card: ModelCard
  taught: number[]
  cycle: Record<string, number> | null
}

export async function readModels(project: Project): Promise<StoredModel[]> {
  type Row = Pick<StoredModel, 'key' | 'name' | 'fingerprint'> &
    Record<'card' | 'taught' | 'cycle', string>
  return (await project.all<Row>('SELECT * FROM models ORDER BY key')).map((row) => ({
    ...row,
    card: JSON.parse(row.card) as ModelCard,
    taught: JSON.parse(row.taught) as number[],
    cycle: JSON.parse(row.cycle) as StoredModel['cycle'],
  }))
}

export async function modelNamed(project: Project, name: string): Promise<StoredModel | undefined> {
  return (await readModels(project)).find(
    (model) => model.name.toLowerCase() === name.toLowerCase(),
  )
}

/** Gives the new model's key. A number is added to `stem` to make the name a new one. */
export async function addModel(
  project: Project,
  stem: string,
  model: Pick<StoredModel, 'fingerprint' | 'card' | 'taught'>,
): Promise<number> {
  let number = 1
  while (await modelNamed(project, `${stem} ${number}`)) number++
  const added = await project.get<{ key: number }>(
    'INSERT INTO models (name, fingerprint, card, taught) VALUES (?, ?, ?, ?) RETURNING key',
    ...[
      `${stem} ${number}`,
      model.fingerprint,
      JSON.stringify(model.card),
      JSON.stringify(model.taught),
    ],
  )
  return added!.key
}

export function renameModel(project: Project, key: number, name: string): Promise<void> {
  return project.run('UPDATE models SET name = ? WHERE key = ?', name, key)
}

export function storeCycle(
  project: Project,
  key: number,
  cycle: StoredModel['cycle'],
): Promise<void> {
  return project.run('UPDATE models SET cycle = ? WHERE key = ?', JSON.stringify(cycle), key)
}

export async function deleteModel(project: Project, key: number): Promise<void> {
  await deleteFolder(project, `models/${key}`)
  await project.run('DELETE FROM models WHERE key = ?', key)
}
