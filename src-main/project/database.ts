import { pathToFileURL } from 'node:url'
import sqlite3 from 'sqlite3'

export type Value = string | number | null | Uint8Array

/** SQLite with promises. This is the only file that knows the driver. */
export interface Database {
  all<Row>(sql: string, ...values: Value[]): Promise<Row[]>
  get<Row>(sql: string, ...values: Value[]): Promise<Row | undefined>
  run(sql: string, ...values: Value[]): Promise<void>
  script(sql: string): Promise<void>
  /** Runs a statement whose `VALUES ?` stands for many rows, in few round trips. */
  insert(sql: string, rows: Value[][]): Promise<void>
  /** All of `work` is committed, or none. Transactions queue, and must not be nested. */
  transaction<T>(work: () => Promise<T>): Promise<T>
  close(): Promise<void>
}

const MAX_VARIABLES = 30_000
const BUSY_TIMEOUT_MS = 30_000

const UNCHANGED = 'The project is as it was before this change.'

const CAUSES: Partial<Record<string, string>> = {
  SQLITE_FULL: `The disk is full. ${UNCHANGED} Free some space, and try again.`,
  SQLITE_IOERR: `The disk could not be written to or read, and may be full. ${UNCHANGED}`,
  SQLITE_BUSY: `An import is writing to the project. ${UNCHANGED} Try again when it has finished.`,
  SQLITE_READONLY: 'The project is read-only. Copy it to a folder that can be written to.',
  SQLITE_CORRUPT: 'The project file is damaged. Go back to a copy of it.',
}

function explained(cause: Error & { code?: string }): Error {
  const message = CAUSES[cause.code!]
  return message ? new Error(message, { cause }) : cause
}

/** An `immutable` file is read without the journal files that SQLite would put beside it. */
export async function openDatabase(path: string, { immutable = false } = {}): Promise<Database> {
  const call = <T = void>(start: (done: (error: Error | null, result?: T) => void) => void) =>
    new Promise<T>((resolve, reject) => {
      start((error, result) => (error ? reject(explained(error)) : resolve(result as T)))
    })
  let driver!: sqlite3.Database
  await call((done) => {
    driver = immutable
      ? new sqlite3.Database(
          `${pathToFileURL(path).href}?immutable=1`,
          sqlite3.OPEN_READONLY | sqlite3.OPEN_URI | sqlite3.OPEN_FULLMUTEX,
          done,
        )
      : new sqlite3.Database(path, done)
  })
  driver.configure('busyTimeout', BUSY_TIMEOUT_MS)
  let lastTransaction: Promise<unknown> = Promise.resolve()

  const database: Database = {
    all: (sql, ...values) => call((done) => driver.all(sql, values, done)),
    get: async <Row>(sql: string, ...values: Value[]) =>
      (await database.all<Row>(sql, ...values))[0],
    run: (sql, ...values) => call((done) => driver.run(sql, values, done)),
    script: (sql) => call((done) => driver.exec(sql, done)),
    close: () => call((done) => driver.close(done)),

    async insert(sql, rows) {
      if (rows.length === 0) return
      const tuple = `(${rows[0].map(() => '?').join()})`
      const size = Math.floor(MAX_VARIABLES / rows[0].length)
      for (let start = 0; start < rows.length; start += size) {
        const batch = rows.slice(start, start + size)
        const statement = sql.replace('VALUES ?', `VALUES ${batch.map(() => tuple).join()}`)
        await call((done) => driver.run(statement, batch.flat(), done))
      }
    },

    transaction(work) {
      const result = lastTransaction.then(async () => {
        await database.script('BEGIN IMMEDIATE')
        try {
          const value = await work()
          await database.script('COMMIT')
          return value
        } catch (error) {
          // SQLite has already rolled back after some failures, such as a full disk.
          await database.script('ROLLBACK').catch(() => undefined)
          throw error
        }
      })
      lastTransaction = result.catch(() => undefined)
      return result
    },
  }
  return database
}
