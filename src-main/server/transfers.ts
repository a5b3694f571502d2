import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'

/** Files on their way between the browser and the engine, in a folder that only this user can read. */
export async function openTransfers() {
  const root = await mkdtemp(join(tmpdir(), 'narrative-desk-'))
  const uploads = new Map<string, string>()
  async function placeFor(name: string): Promise<string> {
    const folder = join(root, randomUUID())
    await mkdir(folder)
    return join(folder, basename(name).replace(/^\.*$/, 'file'))
  }

  return {
    /** Gives the ticket by which the page names the file. */
    async receive(name: string, content: Readable): Promise<string> {
      const path = await placeFor(name)
      await pipeline(content, createWriteStream(path))
      const ticket = randomUUID()
      uploads.set(ticket, path)
      return ticket
    },
    pathsOf: (tickets: string[]) => tickets.flatMap((ticket) => uploads.get(ticket) ?? []),

    /** The bytes of the file that `write` makes. */
    async collect(name: string, write: (path: string) => Promise<unknown>): Promise<Uint8Array> {
      const path = await placeFor(name)
      try {
        await write(path)
        return new Uint8Array(await readFile(path))
      } finally {
        await rm(dirname(path), { recursive: true })
      }
    },
    close: () => rm(root, { recursive: true }),
  }
}

export type Transfers = Awaited<ReturnType<typeof openTransfers>>
