import type { Article } from '../project/articles'
import {
  ambiguousDate,
  provenOrder,
  readDate,
  unreadableDate,
  type DateOrder,
  type DateReadings,
} from './dates'
import { columnKey, openTable, withDateColumn } from './table'
import { FileError, readLines } from './text-file'

/** The names that each field goes by, best first. */
const COLUMNS = {
  id: ['id', 'articleid', 'docid', 'documentid'],
  date: ['date', 'publicationdate', 'pubdate', 'published', 'publishedat', 'datetime', 'timestamp'],
  source: ['source', 'publication', 'newspaper', 'outlet'],
  title: ['title', 'headline', 'heading'],
  text: ['text', 'body', 'fulltext', 'content', 'article'],
}

type RawArticle = Article & { row: number }

/** The articles of a JSON Lines or delimited file. Any row that is not one stops the import. */
export async function* readArticleFile(
  path: string,
  givenOrder?: DateOrder,
): AsyncGenerator<Article> {
  const records = () =>
    /\.(jsonl|ndjson|json)(\.gz)?$/i.test(path) ? jsonRecords(path) : tableRecords(path)
  // A corpus has far fewer days than articles.
  const known = new Map<string, DateReadings>()
  const readingsOf = (date: string) => known.get(date) ?? known.set(date, readDate(date)).get(date)!
  const findOrder = async () => {
    for await (const { date } of records()) {
      const order = provenOrder(readingsOf(date))
      if (order) return order
    }
  }

  let order = givenOrder
  let count = 0
  for await (const { row, ...article } of records()) {
    const readings = readingsOf(article.date)
    if (readings['day-first'] !== readings['month-first']) {
      order ??= await findOrder()
      if (!order) throw new FileError(path, row, ambiguousDate(article.date))
    }
    const date = readings[order ?? 'day-first']
    if (!date) {
      const mixed = `"${article.date}" is not ${order}, as the file's other dates are. Write dates like 2020-03-31.`
      throw new FileError(path, row, provenOrder(readings) ? mixed : unreadableDate(article.date))
    }
    if (!article.title && !article.text) {
      throw new FileError(
        path,
        row,
        'the article has neither title nor text. Fill one in, or remove the row.',
      )
    }
    count++
    yield { ...article, date }
  }
  if (count === 0) throw new FileError(path, undefined, 'the file holds no articles.')
}

/** A function from a row's cells to its fields. */
function fieldReader(path: string, row: number | undefined, names: string[]) {
  const keys = names.map(columnKey)
  const find = (field: keyof Article) =>
    keys.indexOf(COLUMNS[field].find((name) => keys.includes(name)) ?? '?')
  const [id, date, source, title, text] = (['id', 'date', 'source', 'title', 'text'] as const).map(
    find,
  )
  const missing = date < 0 ? 'date' : text < 0 && title < 0 ? 'text' : undefined
  if (missing) {
    const problem = `there is no "${missing}" column, only ${names.slice(0, 12).join(', ')}. Rename the right one "${missing}", or import the file as series.`
    throw new FileError(path, row, problem)
  }
  return (cells: string[]): Article => {
    const cell = (index: number) =>
      (cells[index] ?? '').replace(/\r\n?/g, '\n').trim().toWellFormed()
    return {
      id: cell(id),
      date: cell(date),
      source: cell(source),
      title: cell(title),
      text: cell(text),
    }
  }
}

async function* tableRecords(path: string): AsyncGenerator<RawArticle> {
  const { header, rows } = await openTable(path, withDateColumn(COLUMNS.date))
  const fieldsOf = fieldReader(path, undefined, header)
  const needed = header.findLastIndex(Boolean) + 1
  for await (const { row, cells } of rows()) {
    if (cells.length < needed) {
      const problem = `it has ${cells.length} cells and the header has ${needed}. Complete or remove the row.`
      throw new FileError(path, row, problem)
    }
    yield { row, ...fieldsOf(cells) }
  }
}

async function* jsonRecords(path: string): AsyncGenerator<RawArticle> {
  const readers = new Map<string, ReturnType<typeof fieldReader>>()
  for await (const { row, line } of readLines(path)) {
    if (!line.trim()) continue
    const record = parseObject(line)
    if (!record) {
      throw new FileError(
        path,
        row,
        'this is not a JSON object. JSON Lines has one whole object on each line.',
      )
    }
    const names = Object.keys(record)
    if (!readers.has(names.join())) readers.set(names.join(), fieldReader(path, row, names))
    yield { row, ...readers.get(names.join())!(Object.values(record).map(textOf)) }
  }
}

function parseObject(line: string): object | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return value !== null && typeof value === 'object' && !Array.isArray(value) ? value : undefined
  } catch {
    return undefined
  }
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n\n')
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value)
}
