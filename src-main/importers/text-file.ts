import { unzipSync } from 'fflate'
import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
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
const NOT_UTF8 =
  'the file is not UTF-8 text. Save it as "CSV UTF-8", as JSON Lines or as an .xlsx workbook.'
const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file. Check its name and folder.',
  EISDIR: 'this is a folder. Name the files in it.',
  EACCES: 'the file may not be read. Check its permissions.',
  Z_BUF_ERROR: DAMAGED_GZIP,
  Z_DATA_ERROR: DAMAGED_GZIP,
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
}

/** Turns the system's errors about a file into ones that name the remedy. */
export function explained(path: string, error: unknown): unknown {
  const problem = PROBLEMS[(error as { code?: string }).code ?? '']
  return problem ? new FileError(path, undefined, problem) : error
}

/** A file's text in pieces, unpacked if its name ends in .gz or .zip. */
export async function* readText(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  try {
    for await (const chunk of await openBytes(path)) yield decoder.decode(chunk, { stream: true })
    yield decoder.decode()
  } catch (error) {
    throw explained(path, error)
  }
}

const MAX_UNZIPPED_BYTES = 200_000_000

async function openBytes(path: string): Promise<AsyncIterable<Uint8Array> | Uint8Array[]> {
  if (!/\.zip$/i.test(path)) {
    const file = createReadStream(path)
    // A failure of either stream reaches the reader, so the callback has nothing to do.
    return /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file
  }
  const files = readArchive(path, await readFile(path), (name) => !/^__MACOSX|\/$/.test(name))
  if (files.length !== 1) {
    throw new FileError(
      path,
      undefined,
      `the archive holds ${files.length} files. Unpack it and import the right one.`,
    )
  }
  return files
}

/** The wanted files of a zip archive. The sizes of all are checked before any is unpacked. */
export function readArchive(
  path: string,
  bytes: Uint8Array,
  wanted: (name: string) => boolean,
): Uint8Array[] {
  let size = 0
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 })
    if (size <= MAX_UNZIPPED_BYTES)
      return Object.values(unzipSync(bytes, { filter: ({ name }) => wanted(name) }))
  } catch {
    throw new FileError(
      path,
      undefined,
      'the file is damaged, or not what its name says. Copy or download it again.',
    )
  }
  throw new FileError(path, undefined, 'it unpacks to over 200 MB. Import its content as CSV.')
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
