import type { Runtime } from '../../neural/device'
import type { Project } from '../../project/project'
import { resultPart } from '../../project/results'
import type { Embedder } from '../../text/embedder'
import { opening } from '../../text/words'
import { cacheName, locateModel, type Locating } from '../models/pretrained'
import { digestOf, type Task } from '../step'

/** The embedding model that labels articles. `name` is that of its vectors in the cache. */
export interface Labeller extends Embedder {
  name: string
}

type Needs = Locating & Pick<Task, 'endpoint'> & { project: Project; runtime: Runtime }

export const remoteModel = (model: string) => /^endpoint:(.+)$/.exec(model)?.[1]

/** Two services may give one name to different models. With none turned on, the last one's vectors serve. */
async function remoteCacheName(model: string, tokens: number, { project, endpoint }: Needs) {
  const stem = `labeller/${digestOf([model, tokens])}`
  if (endpoint) return `${stem}-${digestOf(endpoint.url)}`
  const last = await resultPart<string | null>(project, 'label', 'embedding.name')
  return last?.startsWith(stem) ? last : stem
}

export async function openLabeller(
  { model, tokens: maxTokens, quantised }: { model: string; tokens: number; quantised: boolean },
  needs: Needs,
): Promise<Labeller> {
  const remote = remoteModel(model)
  if (remote) {
    const { connect, embedRemotely } = await import('../../pretrained/endpoint')
    return {
      name: await remoteCacheName(model, maxTokens, needs),
      embed: (texts, progress) =>
        embedRemotely(
          connect(needs.endpoint),
          remote,
          texts.map((text) => opening(text, maxTokens)),
          { signal: needs.signal, progress },
        ),
      [Symbol.asyncDispose]: () => Promise.resolve(),
    }
  }
  const { readModelFolder } = await import('../../pretrained/folder')
  const { createEmbedder } = await import('../../text/embedder')
  const checkpoint = await readModelFolder(await locateModel(model, needs))
  return {
    name: cacheName('labeller', checkpoint, maxTokens) + (quantised ? '-int8' : ''),
    ...(await createEmbedder(checkpoint, { pooling: 'mean', maxTokens, quantised }, needs.runtime)),
  }
}

/** Anchors with their vectors. */
export type AnchorVectors = [text: string, vector: number[]][]

/** Embeds those of the anchors that are not `known`. */
export async function anchorVectors(
  anchors: string[],
  known: AnchorVectors,
  embed: Embedder['embed'],
): Promise<AnchorVectors> {
  const vectors = new Map(known)
  for (const text of anchors) {
    // One at a time, so that a vector does not depend on what else was new.
    if (!vectors.has(text)) vectors.set(text, [...(await embed([text]))[0]])
  }
  return anchors.map((text) => [text, vectors.get(text)!])
}
