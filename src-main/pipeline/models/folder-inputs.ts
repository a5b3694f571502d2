import { hash } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { wasChosen } from '../../pretrained/consent'
import { resultRecord, type Inputs } from '../../project/results'
import { remembered } from '../memory'
import { digestOf, type Reading, type StepName } from '../step'

const INPUT = 'the model’s folder'
const FILES = [
  'config.json',
  'model.safetensors',
  'tokenizer.json',
  'tokenizer_config.json',
  'vocab.txt',
]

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
  const changed = paths.map((path) => [path, statSync(path).ctimeMs])
  return remembered(project, `folder of ${key}`, changed, async () => ({
    [INPUT]: digestOf(
      await Promise.all(paths.map(async (path) => hash('sha1', await readFile(path)))),
    ),
  }))
}
