import { zipSync } from 'fflate'
import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, parse, relative } from 'node:path'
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

    /** What `write` makes. Several files, such as Markdown with its pictures, come as one zip. */
    async collect(name: string, write: (path: string) => Promise<unknown>) {
      const path = await placeFor(name)
      const { dir, name: stem, base } = parse(path)
      try {
        await write(path)
        const files: Record<string, Uint8Array> = {}
        for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
          const file = join(entry.parentPath, entry.name)
          if (entry.isFile()) files[relative(dir, file)] = new Uint8Array(await readFile(file))
        }
        return Object.keys(files).length > 1
          ? { name: `${stem}.zip`, bytes: zipSync(files) }
          : { name: base, bytes: files[base] }
      } finally {
        await rm(dir, { recursive: true })
      }
    },
    close: () => rm(root, { recursive: true }),
  }
}

export type Transfers = Awaited<ReturnType<typeof openTransfers>>
