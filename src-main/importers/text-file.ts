import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'

/** A fault in a file that the user can mend. Its message names the file and the row. */
export class FileError extends Error {
  constructor(path: string, row: number | undefined, problem: string) {
    super(`${basename(path)}${row === undefined ? '' : `, row ${row}`}: ${problem}`)
  }
}

export const MAX_ROW_CHARACTERS = 10_000_000
export const ROW_TOO_LONG =
  'the row has over 10 million characters. Split it, or look for a missing quote.'

const DAMAGED_GZIP = 'the gzip file is damaged or cut short. Copy or download it again.'
const NOT_UTF8 = 'the file is not UTF-8 text. Save it as "CSV UTF-8" or as UTF-8 JSON Lines.'
const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file. Check its name and folder.',
  EISDIR: 'this is a folder. Name the files in it.',
  EACCES: 'the file may not be read. Check its permissions.',
  Z_BUF_ERROR: DAMAGED_GZIP,
  Z_DATA_ERROR: DAMAGED_GZIP,
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
}

/** A file's text in pieces, unpacked if its name ends in .gz. */
export async function* readText(path: string): AsyncGenerator<string> {
  const file = createReadStream(path)
  // A failure of either stream ends the loop below, so the callback has nothing to do.
  const bytes = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file
  const decoder = new TextDecoder('utf-8', { fatal: true })
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk as Buffer, { stream: true })
    yield decoder.decode()
  } catch (error) {
    const problem = PROBLEMS[(error as { code?: string }).code ?? '']
    throw problem ? new FileError(path, undefined, problem) : error
  }
}

export async function* readLines(path: string): AsyncGenerator<{ row: number; line: string }> {
  let row = 0
  let rest = ''
  for await (const piece of readText(path)) {
    const lines = piece.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop()!
    for (const line of lines) yield { row: ++row, line }
    if (rest.length > MAX_ROW_CHARACTERS) throw new FileError(path, row + 1, ROW_TOO_LONG)
  }
  yield { row: row + 1, line: rest }
}
