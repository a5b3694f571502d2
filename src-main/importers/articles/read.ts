import type { Article } from '../../project/articles'
import {
  ambiguousDate,
  provenOrder,
  readDate,
  unreadableDate,
  type DateOrder,
  type DateReadings,
} from '../dates'
import { FileError, type Omission } from '../file-error'
import { sourcesAt, type Source } from '../source'
import { MAX_ROW_CHARACTERS, ROW_TOO_LONG } from '../text-file'
import { openArticles, type ArticleLayout } from './open'
import type { ArticleFile } from './records'

export interface ArticleOptions extends ArticleLayout {
  dateOrder?: DateOrder
  encoding?: string
  /** For articles that name none. */
  source?: string
  onRead?: (share: number) => void
  onOpen?: (source: Source, file: ArticleFile) => void
  onOrder?: (order: DateOrder) => void
}

const tidy = (text = '') =>
  (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text).trim().toWellFormed().normalize()

/** Each article in a file, a folder or an archive, and each row that is not one. */
export async function* readArticles(
  path: string,
  options: ArticleOptions = {},
): AsyncGenerator<Article | Omission> {
  // A corpus has far fewer days than articles.
  const known = new Map<string, DateReadings>()
  const readingsOf = (written: string) => {
    const day = written.replace(/(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*/, '')
    return known.get(day) ?? known.set(day, readDate(day)).get(day)!
  }
  async function findOrder() {
    for await (const source of sourcesAt(path, { encoding: options.encoding })) {
      for await (const record of (await openArticles(source, options)).records()) {
        const order = 'date' in record && provenOrder(readingsOf(tidy(record.date)))
        if (order) return order
      }
    }
  }

  let order = options.dateOrder
  for await (const source of sourcesAt(path, options)) {
    const file = await openArticles(source, options)
    options.onOpen?.(source, file)
    for await (const record of file.records()) {
      const { row } = record
      const omitted = (reason: string) => ({ file: source.name, row, reason })
      if ('fault' in record) {
        yield omitted(record.fault)
        continue
      }
      const [written, title, text] = [record.date, record.title, record.text].map((one) =>
        tidy(one),
      )
      if (title.length + text.length > MAX_ROW_CHARACTERS)
        throw new FileError(source, row, ROW_TOO_LONG)
      const readings = readingsOf(written)
      if (readings['day-first'] !== readings['month-first']) {
        order ??= await findOrder()
        if (!order) throw new FileError(source, row, ambiguousDate(written))
        // Once a file mixes the two orders, none of its dates can be trusted.
        if (!readings[order])
          throw new FileError(
            source,
            row,
            `"${written}" is not ${order}, as the other dates are read. Write dates like 2020-03-31.`,
          )
        options.onOrder?.(order)
      }
      const date = readings[order ?? 'day-first']
      if (!date) yield omitted(unreadableDate(written))
      else if (!title && !text) yield omitted('the article has neither title nor text.')
      else
        yield {
          id: tidy(record.id),
          date,
          source: tidy(record.source) || tidy(options.source),
          title,
          text,
        }
    }
  }
}
