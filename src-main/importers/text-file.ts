import { analyse } from 'chardet'
import { TextDecoder } from 'node:util'
import { explained, FileError } from './file-error'
import type { Source } from './source'

export const MAX_ROW_CHARACTERS = 10_000_000
export const ROW_TOO_LONG =
  'the row has over 10 million characters. Split it, or look for a missing quote.'

// chardet's choice among the one-byte encodings is a toss-up on short texts, so that is the user's.
const encodingOf = (opening: Uint8Array) =>
  analyse(opening).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252'

/** A file's text in pieces. */
export async function* readText(source: Source): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined
  try {
    for await (const chunk of source.bytes()) {
      decoder ??= new TextDecoder((source.encoding ??= encodingOf(chunk)), { fatal: true })
      yield decoder.decode(chunk, { stream: true })
    }
    yield decoder?.decode() ?? ''
  } catch (error) {
    throw explained(source.name, error)
  }
}

/** Up to `length` characters from the start. */
export async function readOpening(source: Source, length = 200_000): Promise<string> {
  let opening = ''
  for await (const piece of readText(source)) if ((opening += piece).length > length) break
  return opening.slice(0, length)
}

export async function* readLines(source: Source): AsyncGenerator<{ row: number; line: string }> {
  let row = 0
  let rest = ''
  for await (const piece of readText(source)) {
    const lines = piece.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop()!
    for (const line of lines) yield { row: ++row, line }
    if (rest.length > MAX_ROW_CHARACTERS) throw new FileError(source, row + 1, ROW_TOO_LONG)
  }
  yield { row: row + 1, line: rest }
}
