import type { Command } from 'commander'
import type { Engine } from '../api/engine'
import type { Args } from '../api/types'

/** A command whose first argument is a project. */
export const projectCommand = (parent: Command, name: string, summary: string) =>
  parent.command(name).description(summary).argument('<project>', 'a .desk file')

export function parsePairs(pairs: string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const match = /^([^=]+)=(.*)$/s.exec(pair)
      if (!match) throw new Error(`"${pair}" is not of the form key=value.`)
      return [match[1], match[2]]
    }),
  )
}

type Cell = Args<'saveTable'>['rows'][number][number]

/** Writes records as CSV to standard output. */
export async function printTable(engine: Engine, records: Record<string, Cell | undefined>[]) {
  if (records.length === 0) return
  const rows = records.map((record) => Object.values(record).map((cell) => cell ?? null))
  process.stdout.write(
    (await engine.fileJob('saveTable', { columns: Object.keys(records[0]), rows }))!,
  )
}
