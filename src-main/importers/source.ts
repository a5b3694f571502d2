import { unzipSync } from 'fflate'
import { on } from 'node:events'
import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join, relative, sep } from 'node:path'
import { pipeline, type Readable } from 'node:stream'
import { promisify } from 'node:util'
import { createGunzip } from 'node:zlib'
import yauzl from 'yauzl'
import { DAMAGED, explained, FileError } from './file-error'

/** One file's content, wherever it lies: on its own, in a folder or in an archive. */
export interface Source {
  name: string
  /** Of its text, if the user has said. */
  encoding?: string
  /** It was found in a folder or an archive, and not named by the user. */
  isMember?: boolean
  /** Only if it lies unpacked on the disk. */
  path?: string
  /** Unpacked. Each call reads it again. */
  bytes(): AsyncIterable<Uint8Array>
}

export const endingOf = ({ name }: Source) =>
  extname(name.replace(/\.gz$/i, '')).slice(1).toLowerCase()

const MAX_WHOLE_BYTES = 200e6
const MAX_UNPACKED_BYTES = 20e9
const MAX_RATIO = 200
const TOO_LARGE =
  'it unpacks to over 20 GB, or to over 200 times its size. Unpack it yourself if that is right.'
const allowance = (packed: number) =>
  Math.min(MAX_UNPACKED_BYTES, Math.max(MAX_WHOLE_BYTES, MAX_RATIO * packed))
const HIDDEN = /(^|\/)(\.|__MACOSX|~\$|Thumbs\.db$|desktop\.ini$)/

interface Member {
  name: string
  size: number
  open(): Readable | Promise<Readable>
}

interface SourceOptions {
  encoding?: string
  /** Told the share of all the files that has been read. */
  onRead?: (share: number) => void
}

/** A file, or the files of a folder or a zip archive in the order of their names. */
export async function* sourcesAt(
  path: string,
  options: SourceOptions = {},
): AsyncGenerator<Source> {
  const name = basename(path)
  const found = await stat(path).catch((error: unknown) => Promise.reject(explained(path, error)))
  if (found.isDirectory()) {
    const files = (await readdir(path, { recursive: true, withFileTypes: true }))
      .filter((entry) => !entry.isDirectory())
      .map((entry) => relative(path, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
      .filter((file) => !HIDDEN.test(file))
      .sort()
    if (files.length === 0) throw new FileError({ name }, undefined, 'the folder is empty.')
    for (const [index, file] of files.entries()) {
      const onRead = (share: number) => options.onRead?.((index + share) / files.length)
      const folder = file.slice(0, -basename(file).length)
      for await (const source of sourcesAt(join(path, file), { ...options, onRead }))
        yield { ...source, name: `${name}/${folder}${source.name}`, isMember: true }
    }
  } else if (/\.zip$/i.test(name)) yield* zipSources(path, found.size, options)
  else {
    const open = () =>
      createReadStream(path, { highWaterMark: Math.min(1 << 18, found.size || 1 << 16) })
    yield {
      ...sourceOf({ name, size: found.size, open }, options),
      path: /\.gz$/i.test(name) ? undefined : path,
    }
  }
}

async function* zipSources(path: string, size: number, options: SourceOptions) {
  const archive = { name: basename(path) }
  const damaged = () => Promise.reject(new FileError(archive, undefined, DAMAGED))
  const zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, {
    autoClose: false,
    lazyEntries: true,
  }).catch(damaged)
  try {
    const entries = await listEntries(zip).catch(damaged)
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > allowance(size))
      throw new FileError(archive, undefined, TOO_LARGE)
    if (entries.length === 0) throw new FileError(archive, undefined, 'the archive is empty.')
    if (entries.some((entry) => entry.isEncrypted()))
      throw new FileError(archive, undefined, 'the archive has a password. Unpack it first.')
    const open = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))
    for (const [index, entry] of entries.entries()) {
      const member = {
        name: entries.length > 1 ? `${archive.name}/${entry.fileName}` : basename(entry.fileName),
        size: entry.uncompressedSize,
        open: () => open(entry).catch(damaged),
      }
      const onRead = (share: number) => options.onRead?.((index + share) / entries.length)
      yield { ...sourceOf(member, { ...options, onRead }), isMember: entries.length > 1 }
    }
  } finally {
    zip.close()
  }
}

async function listEntries(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = []
  const events = on(zip, 'entry', { close: ['end'] }) as AsyncIterable<[yauzl.Entry]>
  zip.readEntry()
  for await (const [entry] of events) {
    if (!entry.fileName.endsWith('/') && !HIDDEN.test(entry.fileName)) entries.push(entry)
    zip.readEntry()
  }
  return entries.sort((a, b) => (a.fileName < b.fileName ? -1 : 1))
}

function sourceOf({ name, size, open }: Member, { encoding, onRead }: SourceOptions): Source {
  async function* stored() {
    let read = 0
    for await (const chunk of await open()) {
      onRead?.((read += (chunk as Uint8Array).length) / size)
      yield chunk as Uint8Array
    }
  }
  async function* bytes() {
    let unpacked = 0
    // A failure of either stream reaches the reader, so the callback has nothing to do.
    const chunks = /\.gz$/i.test(name)
      ? pipeline(stored, createGunzip({ chunkSize: 1 << 18 }), () => undefined)
      : stored()
    try {
      for await (const chunk of chunks as AsyncIterable<Uint8Array>) {
        if (size > 0 && (unpacked += chunk.length) > Math.max(size, allowance(size)))
          throw new FileError({ name }, undefined, TOO_LARGE)
        yield chunk
      }
    } catch (error) {
      throw explained(name, error)
    }
  }
  return { name, encoding, bytes }
}

/** What `read` makes of each file at the paths. */
export async function readEach<T>(
  paths: string[],
  options: SourceOptions,
  read: (source: Source) => Promise<T>,
): Promise<T[]> {
  const results: T[] = []
  for (const path of paths)
    for await (const source of sourcesAt(path, options)) results.push(await read(source))
  return results
}

export function sourceInMemory(name: string, content: Uint8Array): Source {
  return {
    name,
    bytes: async function* () {
      yield content
    },
  }
}

const tooLargeWhole = (source: Source) =>
  new FileError(
    source,
    undefined,
    'a file of this type may unpack to 200 MB. Split it, or save it as CSV.',
  )

/** For formats that cannot be read in pieces. */
export async function wholeBytes(source: Source): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of source.bytes()) {
    if ((size += chunk.length) > MAX_WHOLE_BYTES) throw tooLargeWhole(source)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** A workbook's or a Word file's bytes, and one part of it. Its size is checked before unpacking. */
export async function openOfficeFile(source: Source, part?: string) {
  const bytes = await wholeBytes(source)
  let size = 0
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        (size += originalSize) <= MAX_WHOLE_BYTES && name === part,
    })
    if (size <= MAX_WHOLE_BYTES) return { bytes, part: Object.values(parts).at(0) }
  } catch {
    throw new FileError(source, undefined, DAMAGED)
  }
  throw tooLargeWhole(source)
}
