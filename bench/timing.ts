import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median } from 'simple-statistics'

export const scratch = mkdtempSync(join(tmpdir(), 'desk-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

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

/** Runs a command of the built program on a project in the scratch folder. */
export function timedCommand(work: string, command: string, ...args: string[]): void {
  const started = performance.now()
  const output = execFileSync(
    process.execPath,
    ['--import', PEAK_MEMORY, CLI, command, 'p.desk', ...args],
    { cwd: scratch, stdio: 'pipe' },
  )
  report(`${work} (${Math.round(Number(output) / 1024)} MB)`, (performance.now() - started) / 1000)
}
