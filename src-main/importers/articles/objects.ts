import { JSONParser } from '@streamparser/json'
import { DAMAGED, FileError } from '../file-error'
import { wholeBytes, type Source } from '../source'
import { MAX_ROW_CHARACTERS, readLines, readOpening, readText, ROW_TOO_LONG } from '../text-file'
import {
  checkColumns,
  fieldReader,
  matchColumns,
  type ArticleFile,
  type ArticleRecord,
  type Columns,
} from './records'

// Formats whose records name their own fields: JSON, JSON Lines and Parquet.

type Values = AsyncGenerator<{ row: number; value: unknown }>

const isObject = (value: unknown): value is object =>
  value !== null && typeof value === 'object' && !Array.isArray(value)

async function fromObjects(
  source: Source,
  format: string,
  values: () => Values,
  given: Columns,
): Promise<ArticleFile> {
  const seen = new Set<string>()
  for await (const { row, value } of values()) {
    if (isObject(value)) Object.keys(value).forEach((name) => seen.add(name))
    if (row >= 50) break
  }
  const names = [...seen]
  async function* records(): AsyncGenerator<ArticleRecord> {
    if (names.length) checkColumns(source, names, given)
    const readers = new Map<string, ReturnType<typeof fieldReader>>()
    for await (const { row, value } of values()) {
      if (!isObject(value)) {
        yield { row, fault: 'this is not a whole JSON object.' }
        continue
      }
      const own = Object.keys(value)
      if (!readers.has(own.join())) readers.set(own.join(), fieldReader(own, given))
      yield { row, ...readers.get(own.join())!(Object.values(value)) }
    }
  }
  return { format, names, columns: matchColumns(names, given), records }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const CUT_SHORT = 'the JSON is broken or cut short here. Check that the file is whole.'
const WRAPPER = /^\s*\{[^[]*?"(articles|data|docs|documents|items|records|results)"\s*:\s*\[/i

/** An array of objects, bare or under a name such as "articles", or one object on each line. */
export async function openJson(source: Source, given: Columns): Promise<ArticleFile> {
  const opening = (await readOpening(source)).trimStart()
  const wrapper = WRAPPER.exec(opening)?.[1]
  const isLines = /\.(jsonl|ndjson)\b/i.test(source.name) && !/^(\[|\{\s*\n)/.test(opening)
  if (isLines) return fromObjects(source, 'JSON Lines', () => lineValues(source), given)
  const paths = opening.startsWith('[')
    ? ['$.*']
    : wrapper
      ? [`$.${wrapper}.*`, `$.*.${wrapper}.*`]
      : ['$']
  return fromObjects(source, 'JSON', () => streamedValues(source, paths), given)
}

async function* lineValues(source: Source): Values {
  let last: { row: number; value: unknown } | undefined
  for await (const { row, line } of readLines(source)) {
    if (line.trim()) yield (last = { row, value: parsed(line) })
  }
  if (last && last.value === undefined) throw new FileError(source, last.row, CUT_SHORT)
}

async function* streamedValues(source: Source, paths: string[]): Values {
  const parser = new JSONParser({ paths, keepStack: false, separator: '' })
  const ready: unknown[] = []
  parser.onValue = ({ value }) => ready.push(value)
  let [row, pending] = [0, 0]
  const feed = (write: () => void) => {
    try {
      write()
    } catch {
      throw new FileError(source, row + ready.length + 1, CUT_SHORT)
    }
  }
  for await (const piece of readText(source)) {
    feed(() => parser.write(piece))
    pending = ready.length ? 0 : pending + piece.length
    if (pending > MAX_ROW_CHARACTERS) throw new FileError(source, row + 1, ROW_TOO_LONG)
    for (const value of ready.splice(0)) yield { row: ++row, value }
  }
  feed(() => parser.end())
}

export async function openParquet(source: Source, given: Columns): Promise<ArticleFile> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } =
    await import('hyparquet')
  const { compressors } = await import('hyparquet-compressors')
  const damaged = () => Promise.reject(new FileError(source, undefined, DAMAGED))
  const file = source.path
    ? await asyncBufferFromFile(source.path)
    : new Uint8Array(await wholeBytes(source)).buffer
  const metadata = await parquetMetadataAsync(file).catch(damaged)
  async function* values(): Values {
    let row = 0
    for (const { num_rows } of metadata.row_groups) {
      const range = { rowStart: row, rowEnd: row + Number(num_rows) }
      const group = await parquetReadObjects({ file, metadata, compressors, ...range }).catch(
        damaged,
      )
      for (const value of group) yield { row: ++row, value }
    }
  }
  return fromObjects(source, 'Parquet', values, given)
}
