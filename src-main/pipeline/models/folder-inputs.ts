import { hash } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { wasChosen } from '../../pretrained/consent'
import { resultRecord, type Inputs } from '../../project/results'
import { digestOf, type Reading, type StepName } from '../step'

const INPUT = 'the model’s folder'
const FILES = [
  'config.json',
  'model.safetensors',
  'tokenizer.json',
  'tokenizer_config.json',
  'vocab.txt',
]

const digests = new Map<string, string>()

/** A file is read again only once the system has seen it change. */
async function digestOfFile(path: string): Promise<string> {
  const version = `${statSync(path).ctimeMs} ${path}`
  if (!digests.has(version)) digests.set(version, hash('sha1', await readFile(path)))
  return digests.get(version)!
}

/**
 * A folder's model can be replaced under the same name, so its content is an input of the step.
 * On a machine without the folder, the stored result stands.
 */
export async function folderInputs<K extends 'labels.model' | 'narrater.encoder'>(
  { project, settings }: Reading<K>,
  step: StepName,
  key: K,
): Promise<Inputs> {
  const name: string = settings[key]
  if (!existsSync(name) || !wasChosen(name)) {
    const stored = (await resultRecord(project, step))?.inputs
    return stored?.[key] === JSON.stringify(name) && stored[INPUT] ? { [INPUT]: stored[INPUT] } : {}
  }
  const paths = FILES.map((file) => join(name, file)).filter(existsSync)
  return { [INPUT]: digestOf(await Promise.all(paths.map(digestOfFile))) }
}
