import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median } from 'simple-statistics'

export const scratch = mkdtempSync(join(tmpdir(), 'desk-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

/** The path of a value as JSON, for a peer to read. */
export function saved(name: string, value: unknown): string {
  writeFileSync(join(scratch, name), JSON.stringify(value))
  return join(scratch, name)
}

/** The median over `runs`, after one to warm up. */
export async function seconds(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = []
  for (let run = 0; run <= runs; run++) {
    const started = performance.now()
    await work(run)
    times.push((performance.now() - started) / 1000)
  }
  return median(times.slice(1))
}

/** Runs a script of `peers/`, which prints its seconds by name as JSON. */
export function peer(script: string, ...args: string[]): Record<string, number> {
  const program = script.endsWith('.R')
    ? (process.env.RSCRIPT ?? 'Rscript')
    : (process.env.PYTHON ?? 'python3')
  const output = execFileSync(program, [join(import.meta.dirname, 'peers', script), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  return JSON.parse(output.toString()) as Record<string, number>
}

export function report(work: string, ours: number, theirs?: number): void {
  const comparison =
    theirs === undefined ? '' : `; peer ${theirs.toPrecision(3)} s; ${(theirs / ours).toFixed(1)}x`
  console.log(`${work}: ${ours.toPrecision(3)} s${comparison}`)
}

const CLI = join(import.meta.dirname, '../out/main/cli.js')
const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))'

/** Runs the built program in the scratch folder. Gives its seconds, and its peak memory in megabytes. */
export function runCommand(...args: string[]) {
  const started = performance.now()
  const output = execFileSync(process.execPath, ['--import', PEAK_MEMORY, CLI, ...args], {
    cwd: scratch,
    stdio: 'pipe',
    maxBuffer: Infinity,
  })
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Math.round(Number(output.toString().trim().split('\n').at(-1)) / 1024),
  }
}

/** Reports on a command on the project p.desk. */
export function timedCommand(work: string, command: string, ...args: string[]): void {
  const { seconds, megabytes } = runCommand(command, 'p.desk', ...args)
  report(`${work} (${megabytes} MB)`, seconds)
}
