import { basename } from 'node:path'

/** A fault in a file that the user can mend. Its message names the file and the row. */
export class FileError extends Error {
  constructor(file: { name: string }, row: number | undefined, problem: string) {
    super(`${placeOf({ file: file.name, row })}: ${problem}`)
  }
}

/** Something in a file that was not imported, and why. */
export interface Omission {
  file: string
  row?: number
  reason: string
}

export const placeOf = ({ file, row }: Omit<Omission, 'reason'>) =>
  row ? `${file}, row ${row}` : file

export const quoted = (cell: string) => `"${cell.slice(0, 40)}"`

export const DAMAGED =
  'the file is damaged or cut short, or not what its name says. Copy or download it again.'

const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file. Check its name and folder.',
  EISDIR: 'this is a folder. Name the files in it.',
  EACCES: 'the file may not be read. Check its permissions.',
  Z_BUF_ERROR: DAMAGED,
  Z_DATA_ERROR: DAMAGED,
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'the text is cut short, or not all in one encoding. If it is whole, give its encoding (--encoding windows-1252, say).',
  ERR_ENCODING_NOT_SUPPORTED: 'that encoding is not known. Write it like windows-1251.',
}

/** Turns the system's errors about a file into ones that name the remedy. */
export function explained(path: string, error: unknown): unknown {
  const problem = PROBLEMS[(error as { code?: string }).code ?? '']
  return problem ? new FileError({ name: basename(path) }, undefined, problem) : error
}
