import envPaths from 'env-paths'
import { createHash } from 'node:crypto'
import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import manifest from '../../models/manifest.json'
import { proxiedFetch } from '../public/client'
import type { Progress } from '../stats/progress'

export const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/

const listed: Partial<Record<string, { revision: string; sha256: Record<string, string> }>> =
  manifest
const REQUIRED_FILES = ['config.json', 'model.safetensors']
const TOKENIZER_FILES = ['tokenizer.json', 'vocab.txt', 'tokenizer_config.json']

/** Whether the name is one of the program's own, pinned by checksum. */
export const isListed = (name: string) => Object.hasOwn(listed, name)

function revisionOf(name: string): string {
  return listed[name]?.revision ?? 'main'
}

export function cacheRoot(): string {
  const { cache } = envPaths('narrative-desk', { suffix: '' })
  return process.env.NARRATIVE_DESK_MODELS ?? join(cache, 'models')
}

export function cacheFolder(name: string): string {
  return join(cacheRoot(), `${name.replace('/', '--')}@${revisionOf(name)}`)
}

/** The folder of a hub model, downloaded the first time. It appears whole or not at all. */
export async function downloadModel(
  name: string,
  progress: Progress,
  signal: AbortSignal,
): Promise<string> {
  const folder = cacheFolder(name)
  if (existsSync(folder)) return folder
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co'
  const checksums = listed[name]?.sha256
  await mkdir(cacheRoot(), { recursive: true })
  const partial = await mkdtemp(join(cacheRoot(), 'partial-'))
  try {
    for (const file of checksums
      ? Object.keys(checksums)
      : [...REQUIRED_FILES, ...TOKENIZER_FILES]) {
      const response = await proxiedFetch(
        `${hub}/${name}/resolve/${revisionOf(name)}/${file}`,
        signal,
      )
      if (response.status === 404 && !checksums && TOKENIZER_FILES.includes(file)) continue
      if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`)
      const checksum = await save(response, join(partial, file), progress)
      if (checksums && checksum !== checksums[file])
        throw new Error(`${file} has the wrong checksum`)
    }
    await rename(partial, folder)
    return folder
  } catch (error) {
    signal.throwIfAborted()
    const { message, cause } = error as Error
    throw new Error(
      `The model ${name} could not be downloaded from ${hub} (${(cause as Error)?.message ?? message}). ` +
        'Check its name and the connection, or set labels.model and narrater.encoder to folders ' +
        'that hold the models. Setting labels.method=keywords and narrater.encoder=scratch needs neither.',
      { cause: error },
    )
  } finally {
    await rm(partial, { recursive: true, force: true })
  }
}

async function save(
  response: Awaited<ReturnType<typeof proxiedFetch>>,
  path: string,
  progress: Progress,
): Promise<string> {
  const total = Number(response.headers.get('content-length'))
  const hash = createHash('sha256')
  let done = 0
  async function* measured() {
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      hash.update(chunk)
      done += chunk.length
      progress(done, Math.max(done, total))
      yield chunk
    }
  }
  await pipeline(measured, createWriteStream(path))
  return hash.digest('hex')
}
