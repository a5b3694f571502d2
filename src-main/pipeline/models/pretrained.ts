import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { Checkpoint } from '../../neural/checkpoint'
import { wasChosen } from '../../pretrained/consent'
import { downloadModel, HUB_NAME, isListed } from '../../pretrained/download'
import { articlesByKey } from '../../project/articles'
import type { Project } from '../../project/project'
import { readVectors, storeVectors } from '../../project/vectors'
import type { Embedder } from '../../text/embedder'
import { contentOf } from '../../text/words'
import { digestOf, type Running } from '../step'

export type Locating = Pick<Running<never>, 'activity' | 'signal'>

/** The folder of a pretrained model that a setting names. */
export async function locateModel(name: string, { activity, signal }: Locating): Promise<string> {
  if (!isListed(name) && !wasChosen(name)) {
    throw new Error(
      `The project names the model "${name}", which was not chosen on this machine. If you trust it, choose it again in the settings.`,
    )
  }
  if (existsSync(name) && wasChosen(name)) return name
  if (HUB_NAME.test(name)) return downloadModel(name, activity(`Downloading ${name}`), signal)
  throw new Error(
    `The model "${name}" is neither a folder nor a Hugging Face name such as owner/model.`,
  )
}

/** Names a model's vectors by its content, so that those of another can never be mistaken for them. */
export function cacheName(
  role: string,
  { weights, tokenizer }: Checkpoint,
  maxTokens: number,
): string {
  const tensors = Object.values(weights).map(({ values }) => hash('sha1', values))
  return `${role}/${digestOf([tensors, tokenizer, maxTokens])}`
}

/** The articles' vectors. Those not yet in the project's cache are computed and added to it. */
export async function cachedVectors(
  project: Project,
  model: string,
  articles: { key: number }[],
  embed: Embedder['embed'],
): Promise<Float32Array[]> {
  const keys = articles.map(({ key }) => key)
  const known = await readVectors(project, model, keys)
  const missing = keys.filter((key) => !known.has(key))
  if (missing.length === 0) return keys.map((key) => known.get(key)!)
  const vectors = await embed((await articlesByKey(project, missing)).map(contentOf))
  const added = new Map(missing.map((key, i) => [key, vectors[i]]))
  await project.transaction(() => storeVectors(project, model, added))
  return keys.map((key) => known.get(key) ?? added.get(key)!)
}
