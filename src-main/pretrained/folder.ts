import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { bertConfig, encoderWeights, type Checkpoint } from '../neural/checkpoint'
import { readSafetensors } from '../neural/safetensors'
import { wordPieceDefinition } from '../text/tokenizer'

/** Reads a BERT as Hugging Face lays it out. */
export async function readModelFolder(folder: string): Promise<Checkpoint> {
  const has = (file: string) => existsSync(join(folder, file))
  const text = (file: string) => readFile(join(folder, file), 'utf8')
  const json = async (file: string) => JSON.parse(await text(file)) as Record<string, unknown>

  async function readTokenizer(): Promise<object> {
    if (has('tokenizer.json')) return json('tokenizer.json')
    const options = has('tokenizer_config.json') ? await json('tokenizer_config.json') : {}
    const vocabulary = (await text('vocab.txt')).trimEnd().split(/\r?\n/)
    return wordPieceDefinition(vocabulary, options.do_lower_case !== false)
  }

  try {
    return {
      config: bertConfig.parse(await json('config.json')),
      tokenizer: await readTokenizer(),
      weights: encoderWeights(readSafetensors(await readFile(join(folder, 'model.safetensors')))),
    }
  } catch (error) {
    const reason =
      error instanceof z.ZodError
        ? `${error.issues[0].path.join('.')}: ${error.issues[0].message}`
        : (error as Error).message
    throw new Error(
      `${folder} does not hold a BERT model that can be read (${reason}). It needs config.json, ` +
        'model.safetensors in 32-bit floats, and tokenizer.json or vocab.txt.',
      { cause: error },
    )
  }
}
